#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "probes/binaries/image.h"
#include "probes/disk/answer_cache.h"
#include "resolver/model/files.h"
#include "resolver/util/strings.h"

namespace cudavet {

// The files of this machine, or of a sysroot. Every path is absolute as seen from inside, and no
// symlink or ".." leads out. Each answer is kept, so one run sees one state of the disk.
class Disk final : public Files {
 public:
  // With no `root`, the machine itself.
  explicit Disk(const std::string& root = {});

  const FileInfo& info(const std::string& path) override;
  const BinaryInfo& binary(const std::string& path) override;
  const SymbolTable& symbols(const std::string& path) override;
  const KernelSets& kernels(const std::string& path) override;

  // Null for anything but a regular file.
  Image* image(const std::string& path);
  // Up to `limit` bytes of a regular file. Never waits on a pipe.
  MaybeText read(const std::string& path, std::size_t limit = kDefaultLimit);
  // The same, but empty if it cannot be read.
  std::string content(const std::string& path, std::size_t limit = kDefaultLimit) {
    return read(path, limit).value_or("");
  }
  const std::string& real_path(const std::string& path) { return info(path).real_path; }
  // Sorted names; nothing if the folder cannot be read.
  const std::optional<Strings>& names_in(const std::string& folder);
  bool may_list(const std::string& folder);
  // Only the wanted ones, sorted. Quicker for a large folder, and not kept.
  Strings names_where(const std::string& folder,
                      const std::function<bool(std::string_view)>& wanted);
  // The paths that match a pattern whose parts may hold `*`.
  Strings glob(const std::string& pattern);
  Strings glob_under(const std::string& folder, const Strings& patterns);
  // A folder that is not a symlink. Nothing is kept, as a scan asks this of every file.
  bool is_plain_folder(const std::string& real_path) const;
  std::string link_target(const std::string& path);

  // A large library's kernel headers lie on thousands of pages, so what they say is worth keeping.
  void keep_kernels_in(AnswerCache cache) { cache_ = std::move(cache); }

  // It and all that lies under it then read as denied, without being touched.
  void avoid(const std::string& folder) { avoided_.push_back(folder); }

  bool is_sysroot() const { return !root_.empty(); }
  const std::string& root() const { return root_; }
  std::string host_path(const std::string& path) { return root_ + info(path).real_path; }
  // Drops what is known of /dev, /proc and /sys, which starting the driver can change.
  void forget_kernel_state();

 private:
  static constexpr std::size_t kDefaultLimit = std::size_t{64} << 20U;

  static std::optional<Strings> list(const std::string& host_path,
                                     const std::function<bool(std::string_view)>& wanted);
  FileInfo resolve(const std::string& path);
  const FileInfo& entry(const std::string& path);

  bool is_avoided(const std::string& path) const;

  std::string root_;
  Strings avoided_;
  AnswerCache cache_;
  std::unordered_map<std::string, KernelSets> kernels_;
  int depth_ = 0;
  std::unordered_map<std::string, FileInfo> paths_;
  std::unordered_map<std::string, FileInfo> entries_;  // by real folder and name
  std::unordered_map<std::string, std::unique_ptr<Image>> images_;
  std::unordered_map<std::string, std::optional<Strings>> listings_;
};

// Decides whose code may run: loading a library runs it as the user who runs cudavet.
class Trust {
 public:
  Trust(Disk& disk, std::uint32_t user, const Strings& trusted_folders);

  // Why the file or folder at `path` is not to be trusted, if it is not.
  MaybeText objection(const std::string& path) const;

 private:
  Disk& disk_;
  std::uint32_t user_;
  Strings trusted_;
};

}  // namespace cudavet
