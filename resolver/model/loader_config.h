#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "resolver/model/files.h"
#include "resolver/util/paths.h"

namespace cudavet {

struct CacheEntry {
  std::string name;
  std::string path;
  std::string hwcaps;          // its glibc-hwcaps subfolder, if any
  bool legacy_hwcaps = false;  // it lies in a subfolder such as tls/ or haswell/
};

// Reads ld.so.cache in the old, new or combined format. Returns nullopt for a damaged file, which
// the loader ignores too.
std::optional<std::vector<CacheEntry>> parse_ld_cache(std::string_view bytes);

// Loader settings that exist only on Windows.
struct DllConfig {
  std::string system_folder;
  Strings known_dlls;     // always loaded from `system_folder`; in lower case
  bool safe_mode = true;  // the working folder comes after the system's

  // Set only by simulated fixes.
  Strings set_aside;      // real paths of files that are no longer found
  Strings added_folders;  // by os.add_dll_directory, in every Python
};

// One machine's dynamic loader settings, apart from environment variables.
struct LoaderConfig {
  Abi abi;
  std::string interpreter;
  std::vector<CacheEntry> cache;
  Strings default_folders;
  Strings hwcaps;             // glibc-hwcaps subfolders, best first
  Strings legacy_subfolders;  // searched after `hwcaps`, before glibc 2.37
  Strings system_preloads;    // /etc/ld.so.preload
  std::string lib;            // $LIB
  std::string platform;       // $PLATFORM
  std::string working_folder = "/";
  std::uint32_t user = 0;
  std::uint32_t group = 0;
  std::optional<DllConfig> windows;

  const char* path_variable() const { return windows ? "PATH" : "LD_LIBRARY_PATH"; }
  const char* driver_library() const { return windows ? "nvcuda.dll" : "libcuda.so.1"; }
  const char* nvml_library() const { return windows ? "nvml.dll" : "libnvidia-ml.so.1"; }
  std::string program_file(const std::string& name) const {
    return windows && !name.ends_with(".exe") ? name + ".exe" : name;
  }

  bool is_whole_path(const std::string& path) const {
    return windows ? is_windows_path(path) : path.starts_with('/');
  }
  std::string absolute(const std::string& path) const {
    if (is_whole_path(path)) return path;
    if (windows && (path.starts_with('/') || path.starts_with('\\')))
      return path_join(working_folder.substr(0, 3), path.substr(1));
    return path_join(working_folder, path);
  }
};

}  // namespace cudavet
