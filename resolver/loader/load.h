#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "resolver/model/environment.h"

namespace cudavet {

enum class Via {
  preload,
  rpath,
  ld_library_path,
  runpath,
  cache,
  default_folder,
  path,
  // Windows
  already_loaded,
  dll_directory,
  app_dir,
  system_dir,
  cwd,
  path_variable,
};

constexpr std::string_view name(Via via) {
  return name_in(via, {"preload", "rpath", "ld_library_path", "runpath", "cache", "default", "path",
                       "already_loaded", "dll_directory", "app_dir", "system_dir", "cwd", "path"});
}

// A file that the search reaches.
struct Hit {
  std::string path;  // as the loader spells it, made absolute
  std::string real_path;
  Via via = Via::path;
  std::string entry;  // the entry of the search path or of LD_PRELOAD, as written
  std::string fault;  // set if the loader stops at this file with an error

  bool is_on_search_path() const {
    return via == Via::ld_library_path || via == Via::path_variable;
  }
};

// One request for a library, and the loader's answer.
struct Load {
  std::string needed;
  std::string needed_by;  // a path; empty for the start of a process
  std::optional<Hit> hit;
  std::vector<Hit> shadows;  // other copies, later in the search
  bool opened_at_run_time = false;
  bool optional = false;  // the requester continues without it
  DllOrder order = DllOrder::standard;

  bool loaded() const { return hit && hit->fault.empty(); }
};

constexpr std::string_view describe_route(const Hit& hit) {
  return name_in(
      hit.via, {"preloaded", "through an RPATH", "through LD_LIBRARY_PATH", "through a RUNPATH",
                "through the loader's cache", "from a default folder", "by its path",
                "as the copy that is already loaded", "from a folder that its opener adds",
                "from the program's folder", "from a folder of Windows", "from the working folder",
                "through PATH"});
}

}  // namespace cudavet
