#pragma once

#include <functional>

#include "cli/installer/progress.h"
#include "cli/installer/record.h"
#include "probes/system/file_system.h"
#include "resolver/util/strings.h"

namespace cudavet {

// The sole right to change a prefix, and a folder on its file system in which to prepare the
// change. The folder lies beside the prefix, or inside if that cannot be, and goes with this
// object. What a killed run left is finished if it was being moved in, and otherwise removed.
class StagingDirectory {
 public:
  StagingDirectory(std::string prefix, Console& console);
  StagingDirectory(const StagingDirectory&) = delete;
  StagingDirectory& operator=(const StagingDirectory&) = delete;
  ~StagingDirectory();

  // For anything that is not to be installed.
  std::string scratch() const { return folder_ + "/scratch"; }
  // For the tree that is.
  std::string stage() const { return scratch() + "/stage"; }
  // Moves the tree in: by one rename if the prefix is new, and otherwise with the record last.
  void commit();

 private:
  // The stage, once it is certain to be moved in.
  std::string ready() const { return folder_ + "/ready"; }
  void claim(Console& console);
  void move_in() const;

  std::string prefix_;
  std::string folder_;
  Strings made_;  // folders above the prefix, deepest first
  Descriptor lock_;
};

// Moves all that is in `from` into `to`, over any file of the same name. Throws InputError.
void merge_trees(const std::string& from, const std::string& to);

// Calls `visit` with the path of each entry under `root`, relative to it, and whether it is a
// folder.
void walk_tree(const std::string& root, const std::function<void(const std::string&, bool)>& visit);

// Putting unpacked archives together as one install, and taking it apart again.

// What a shell sources to use an install.
const char* activation_file();

// Lists the files of an unpacked archive.
InstalledPart describe_part(const Archive& archive, const std::string& folder);
// Whether all its files are still there.
bool is_whole(const InstalledPart& part, const std::string& prefix);
// False if a script is missing, or if the prefix has been moved since they were written.
bool is_activation_current(const std::string& prefix, const Record& record);

// Adds the activation scripts and the record to the stage, where the files of `added` lie. `record`
// holds what was there before, and the products as they are to be. Throws InputError if a file of
// the user's is in the way.
void finish_stage(const std::string& stage, const std::string& prefix,
                  const std::vector<InstalledPart>& added, Record& record);

struct Removal {
  std::size_t files = 0;
  std::uint64_t bytes = 0;
  Strings kept;  // changed since they were installed
};

// Removes the record last, so that it can be repeated after a failure.
Removal remove_install(const std::string& prefix, const Record& record, bool dry_run);

}  // namespace cudavet
