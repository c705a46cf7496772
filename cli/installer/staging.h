#pragma once

#include <functional>

#include "cli/installer/progress.h"
#include "cli/installer/record.h"
#include "probes/system/file_system.h"
#include "resolver/util/strings.h"

namespace cudavet {

// An exclusive lock on a prefix, and a temporary folder on the same file system for preparing the
// change. The folder is beside the prefix, or else inside it, and the destructor removes it. A
// killed run's leftovers are moved in if that had begun, and otherwise removed.
class StagingDirectory {
 public:
  StagingDirectory(std::string prefix, Console& console);
  StagingDirectory(const StagingDirectory&) = delete;
  StagingDirectory& operator=(const StagingDirectory&) = delete;
  ~StagingDirectory();

  // For temporary files that will not be installed.
  std::string scratch() const { return folder_ + "/scratch"; }
  // For the tree that will be installed.
  std::string stage() const { return scratch() + "/stage"; }
  // Moves the stage into the prefix: in one rename if the prefix is new, else with the record last.
  void commit();

 private:
  // The stage is renamed to this once it is committed.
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

// Calls `visit` with each entry's path relative to `root`, and whether the entry is a folder.
void walk_tree(const std::string& root, const std::function<void(const std::string&, bool)>& visit);

// Assembling unpacked archives into one install, and removing it.

// What a shell sources to use an install.
const char* activation_file();

// Lists the files of an unpacked archive.
InstalledPart describe_part(const Archive& archive, const std::string& folder);
// Whether all the part's files still exist.
bool is_whole(const InstalledPart& part, const std::string& prefix);
// False if a script is missing, or if the prefix has been moved since they were written.
bool is_activation_current(const std::string& prefix, const Record& record);

// Adds the activation scripts and the record to the stage, which holds the files of `added`.
// `record` lists the existing parts and the final products. Throws InputError if one of the user's
// files would be overwritten.
void finish_stage(const std::string& stage, const std::string& prefix,
                  const std::vector<InstalledPart>& added, Record& record);

struct Removal {
  std::size_t files = 0;
  std::uint64_t bytes = 0;
  Strings kept;  // changed since they were installed
};

// Removes the record last, so that a failed removal can be retried.
Removal remove_install(const std::string& prefix, const Record& record, bool dry_run);

}  // namespace cudavet
