#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <string_view>

#include "cli/installer/manifest.h"
#include "cli/installer/progress.h"
#include "probes/system/file_system.h"
#include "resolver/model/variables.h"
#include "resolver/util/strings.h"

namespace cudavet {

// What --mirror names, as an address with no slash at its end. A folder's name will do. Throws
// InputError.
std::string mirror_address(const std::string& typed);

bool is_address(std::string_view value);
// Without any user name and password.
std::string shown_address(std::string_view address);

// Fetches manifests and archives, and keeps them: the first by address, the second by checksum.
// Each failure is an InputError.
class Downloads {
 public:
  Downloads(Variables environment, bool uses_cache, Console& console);

  // Nothing if the server does not have it.
  MaybeText manifest(const std::string& address);
  bool has_kept(const std::string& address) const;
  // For when they led to a failure, which a corrected manifest may mend.
  void forget_manifests() const;

  // Where archives go. With no cache, that is `scratch`.
  std::string folder(const std::string& scratch) const;
  std::uint64_t bytes_to_fetch(const Archive& archive) const;
  // Sets the `path` of each to a file with the right checksum.
  void fetch(std::vector<Archive>& archives, const std::string& scratch);

  // What to say of the first manifest that was refused; empty if none was.
  const std::string& refusal() const { return refusal_; }

 private:
  std::string refusal_;
  std::string manifest_file(const std::string& address) const;
  void fetch_one(Archive& archive, const std::string& place, std::atomic<std::uint64_t>& done);

  Variables environment_;
  Console& console_;
  std::string cache_;
  Strings manifests_;
};

}  // namespace cudavet
