#pragma once

#include <functional>

#include "cli/fleet/profile.h"
#include "resolver/fixes/diagnose.h"
#include "resolver/util/strings.h"

namespace cudavet {

// A machine that left no snapshot that can be used.
struct SilentNode {
  std::string name;
  std::string reason;
};

// The machines that some files and folders stand for.
struct SnapshotList {
  struct Entry {
    std::string name;
    std::string path;
    bool is_in_folder = false;  // then damage costs only this machine
  };

  std::vector<Entry> entries;
  std::vector<SilentNode> silent;
  std::vector<Unchecked> skipped;  // files in the folders that are no snapshots
};

bool names_several(const Strings& paths);

// In a folder and its subfolders, a snapshot is known by its ending or by its start, and
// NAME.silent says why there is none. Throws InputError for a folder with neither.
SnapshotList list_snapshots(const Strings& paths);

// Machines that are alike in all that matters, and have the same faults and fixes.
struct Group {
  std::string id;
  Strings names;
  Verdict verdict = Verdict::ok;
  bool is_odd = false;
  std::vector<Difference> differences;  // from the largest group
  std::string path;                     // of its first snapshot
  std::shared_ptr<const Diagnosis> kept;
};

// Many machines, judged. Memory grows with the groups, and hardly with the machines.
class Fleet {
 public:
  // From a snapshot's path and text. It throws InputError.
  using Judge =
      std::function<std::shared_ptr<const Diagnosis>(const std::string&, const std::string&)>;

  struct Machine {
    std::string name;
    std::size_t group;
    std::shared_ptr<const std::string> summary;  // as JSON, if that was asked for
  };

  Fleet(const SnapshotList& snapshots, Judge judge, bool wants_summaries);

  // That of the group's first machine.
  std::shared_ptr<const Diagnosis> answer_of(const Group& group) const;

  std::vector<Machine> machines;
  std::vector<Group> groups;  // the largest first
  std::vector<SilentNode> silent;
  std::vector<Unchecked> skipped;

 private:
  void order_groups(const std::vector<Profile>& profiles);

  Judge judge_;
};

}  // namespace cudavet
