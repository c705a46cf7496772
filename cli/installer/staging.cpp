#include "cli/installer/staging.h"

#include <csignal>

#include "cli/installer/file_io.h"
#include "probes/disk/disk.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

using Type = fs::file_type;

Strings names_in(const std::string& folder) {
  Strings names;
  for (const fs::directory_entry& entry : fs::directory_iterator(as_path(folder)))
    names.push_back(entry.path().filename().string());
  std::sort(names.begin(), names.end());
  std::stable_partition(names.begin(), names.end(),
                        [](const std::string& name) { return name != kRecordFile; });
  return names;
}

void move(const std::string& from, const std::string& to) {
  if (!os::rename(from, to)) fail_to("write", to);
}

using Mover = std::function<void(const std::string&, const std::string&)>;

void merge(const std::string& from, const std::string& to, const Mover& mover) {
  for (const std::string& name : names_in(from)) {
    const std::string source = path_join(from, name);
    const std::string target = path_join(to, name);
    if (type_of(source) == Type::directory && type_of(target) == Type::directory) {
      merge(source, target, mover);
    } else {
      mover(source, target);
    }
  }
}

std::string staging_folder_for(const std::string& prefix) {
  const std::string above = parent_of(prefix);
  const bool must_be_inside = type_of(prefix) != Type::not_found &&
                              (!os::may_write(above) || !os::are_on_one_device(prefix, above));
  return must_be_inside ? prefix + "/.cudavet-work"
                        : path_join(above, text(".{}.cudavet-work", name_of(prefix)));
}

}  // namespace

void merge_trees(const std::string& from, const std::string& to) { merge(from, to, move); }

void walk_tree(const std::string& root,
               const std::function<void(const std::string&, bool)>& visit) {
  for (const std::string& name : names_in(root)) {
    const bool is_folder = type_of(path_join(root, name)) == Type::directory;
    visit(name, is_folder);
    if (!is_folder) continue;
    walk_tree(path_join(root, name), [&](const std::string& path, bool is_inner_folder) {
      visit(path_join(name, path), is_inner_folder);
    });
  }
}

StagingDirectory::StagingDirectory(std::string prefix, Console& console)
    : prefix_(std::move(prefix)), folder_(staging_folder_for(prefix_)) {
  for (std::string above = parent_of(prefix_); type_of(above) == Type::not_found;
       above = parent_of(above))
    made_.push_back(above);
  claim(console);
  if (type_of(ready()) == Type::directory) {
    console.say("Finishing an earlier install that was cut short.");
    move_in();
  }
  remove_tree(scratch());
  fs::create_directories(as_path(stage()));
}

void StagingDirectory::claim(Console& console) {
  // Retry, because the previous lock holder may remove the folder while we wait.
  constexpr int kMostTries = 1000;
  for (int tries = 0; !lock_; ++tries) {
    std::error_code error;
    fs::create_directories(as_path(folder_), error);
    if (error && error != std::errc::no_such_file_or_directory)
      throw InputError("cannot write in '{}': {}. Choose a --prefix of your own.",
                       parent_of(folder_), error.message());
    const FileInfo found = Disk().info(folder_);
    if (const Type type = type_of(folder_);
        type != Type::not_found &&
        (type != Type::directory || (found.exists() && found.owner != os::effective_user())))
      throw InputError("'{}' is in the way, and is not a folder of yours.", folder_);
    try {
      lock_ = lock_file(folder_ + "/lock", [&] {
        console.say(text("Waiting for another cudavet that is changing {}.", prefix_));
      });
    } catch (const InputError&) {
      if (errno != ENOENT || tries == kMostTries) throw;
    }
  }
}

StagingDirectory::~StagingDirectory() {
  remove_tree(scratch());
  os::unlink(folder_ + "/lock");
  // On Windows the lock file may remain until it is closed.
  lock_ = Descriptor();
  os::rmdir(folder_);
  for (const std::string& folder : made_) os::rmdir(folder);
}

// Moves the staged files into the prefix, and rolls back on failure.
void StagingDirectory::move_in() const {
  std::vector<std::pair<std::string, std::string>> moves;
  const auto noted = [&](const std::string& source, const std::string& target) {
    move(source, target);
    moves.emplace_back(source, target);
  };
  try {
    fs::create_directories(as_path(prefix_));
    fs::create_directories(as_path(scratch()));
    merge(ready(), prefix_, [&](const std::string& source, const std::string& target) {
      // The record is moved last and replaced directly, so that it is never missing.
      if (type_of(target) != Type::not_found && name_of(target) != kRecordFile)
        noted(target, text("{}/replaced-{}", scratch(), moves.size()));
      noted(source, target);
    });
  } catch (const std::exception&) {
    for (auto one = moves.rbegin(); one != moves.rend(); ++one) os::rename(one->second, one->first);
    throw;
  }
  remove_tree(ready());
}

void StagingDirectory::commit() {
  if (type_of(prefix_) == Type::not_found) return move(stage(), prefix_);
  // Merging takes many renames, so do it in a separate process that survives a kill of this one or
  // its group. That process shares the lock.
  os::run_shielded([&] {
    move(stage(), ready());
    move_in();
  });
  if (type_of(stage()) == Type::directory) move(stage(), ready());
  try {
    if (type_of(ready()) == Type::directory) move_in();
  } catch (const std::exception&) {
    os::rename(ready(), stage());
    throw;
  }
}

}  // namespace cudavet
