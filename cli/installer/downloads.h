#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "cli/installer/manifest.h"
#include "cli/installer/progress.h"
#include "probes/system/file_system.h"
#include "resolver/model/variables.h"
#include "resolver/util/strings.h"

namespace cudavet {

// Converts --mirror, a URL or a folder, to a URL with no trailing slash. Throws InputError.
std::string mirror_address(const std::string& typed);

bool is_address(std::string_view value);
// The URL without its user name and password.
std::string shown_address(std::string_view address);

// Downloads and caches manifests (by URL) and archives (by checksum). Failures throw InputError.
class Downloads {
 public:
  Downloads(Variables environment, bool uses_cache, Console& console);

  // Returns nullopt if the server does not have the manifest.
  MaybeText manifest(const std::string& address);
  bool has_kept(const std::string& address) const;
  // Drops the cached manifests after a failure, which a corrected manifest may fix.
  void forget_manifests() const;

  // The folder for archives: the cache, or `scratch` if there is no cache.
  std::string folder(const std::string& scratch) const;
  std::uint64_t bytes_to_fetch(const Archive& archive) const;
  // Sets each archive's `path` to a file with the right checksum.
  void fetch(std::vector<Archive>& archives, const std::string& scratch);

  // The error for the first manifest that the server refused; empty if none.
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
