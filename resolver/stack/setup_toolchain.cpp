// Which toolkit, host compiler and cuDNN a build in this shell would pick.

#include "resolver/model/variables.h"
#include "resolver/stack/setup.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

// Position in the loader's search order, to choose among major versions. Lower is earlier.
auto search_rank(const Setup& setup, const LibraryLoad& found) {
  const Strings entries = path_entries(setup.snapshot.variables, setup.loader().path_variable());
  const Hit& hit = *found.load->hit;
  return std::pair(hit.via, index_of(entries, hit.entry));
}

template <class Predicate>
const Library* first_reached(const Setup& setup, std::string_view component, Predicate wanted) {
  std::optional<LibraryLoad> best;
  for (const LibraryLoad& found : setup.loads_of(component)) {
    if (found.library->is_part || found.load != setup.shell_load(found.library->soname) ||
        !wanted(*found.library) ||
        // A wheel's folder on the path is there for Python, not for the toolkit.
        (setup.toolkit && found.library->owner && found.library->owner->manager == "pip")) {
      continue;
    }
    if (!best || search_rank(setup, found) < search_rank(setup, *best) ||
        (search_rank(setup, found) == search_rank(setup, *best) &&
         found.library->version() > best->library->version())) {
      best = found;
    }
  }
  return best ? best->library : nullptr;
}

}  // namespace

std::string Setup::on_path(const std::string& program) const {
  if (has_folder(program)) return program;
  for (const std::string& folder : path_entries(snapshot.variables, "PATH")) {
    std::string path = path_join(folder, loader().program_file(program));
    if (file(path).is_executable()) return path;
  }
  return {};
}

void Setup::select_toolkit() {
  if (const std::string nvcc = on_path("nvcc"); !nvcc.empty()) {
    toolkit = first_where(inventory.toolkits, [&](const Toolkit& known) {
      return contains(known.launchers, file(nvcc).real_path);
    });
    toolkit_reason = "its nvcc is first on PATH";
    if (toolkit) return;
  }
  for (const std::string& variable : toolkit_variables()) {
    const std::string folder = value_of(snapshot.variables, variable).value_or("");
    toolkit = folder.empty() ? nullptr : toolkit_at(folder);
    toolkit_reason = variable + " names it";
    if (toolkit) return;
  }
  if (on_windows()) return;
  toolkit = toolkit_at("/usr/local/cuda");
  toolkit_reason = "/usr/local/cuda is the default";
}

void Setup::select_compiler() {
  const Strings flagged = compilers_in_nvcc_flags(snapshot.variables);
  std::string named = flagged.empty() ? "" : flagged.back();
  // Only CMake reads CUDAHOSTCXX, but a user who set it builds with that compiler.
  for (const char* variable : {"NVCC_CCBIN", "CUDAHOSTCXX"}) {
    if (named.empty()) named = value_of(snapshot.variables, variable).value_or("");
  }
  if (named.empty() && toolkit) named = toolkit->own_compiler;
  const std::string usual = on_windows() ? "cl.exe" : "gcc";
  std::string path = on_path(named.empty() ? usual : named);
  // Builds find Visual Studio without PATH. With several installed, their choice is unknown.
  if (path.empty() && on_windows() && inventory.compilers.size() == 1)
    compiler = &inventory.compilers.front();
  if (path.empty()) return;
  if (file(path).is_folder()) path = path_join(path, usual);
  compiler = find_by(inventory.compilers, &Compiler::path, snapshot.loader->absolute(path));
}

void Setup::select_cudnn_header() {
  Strings folders;
  const auto add = [&](const std::string& folder) {
    if (!folder.empty()) append(folders, {folder, path_join(folder, "include")});
  };
  for (const Strings* names : {&cudnn_variables(), &toolkit_variables()}) {
    for (const std::string& variable : *names)
      add(value_of(snapshot.variables, variable).value_or(""));
  }
  if (toolkit) add(toolkit->root);
  for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"}) {
    for (const std::string& entry : path_entries(snapshot.variables, variable)) add(entry);
  }
  append(folders, {"/usr/local/include", "/usr/include/" + snapshot.host.arch + "-linux-gnu",
                   "/usr/include"});
  for (const std::string& folder : folders) {
    cudnn_header = first_where(inventory.headers, [&](const Header& header) {
      return header.component == "cudnn" && header.folder == file(folder).real_path;
    });
    if (cudnn_header) return;
  }
}

void Setup::select_runtime_libraries() {
  const auto anything = [](const Library& /*library*/) { return true; };
  const auto of_major = [](const MaybeVersion& wanted) {
    return [wanted](const Library& library) {
      const MaybeVersion version = library.version();
      return wanted && version && version->major_part() == wanted->major_part();
    };
  };
  cudart = first_reached(*this, "cudart", of_major(toolkit ? toolkit->version : std::nullopt));
  // On Windows, unrelated programs put a lone CUDA runtime on PATH. Skip those.
  const auto is_in_company = [&](const Library& library) {
    return !on_windows() || library.owner || any(inventory.libraries, [&](const Library& other) {
      return other.component != "cudart" && parent_of(other.path) == parent_of(library.path);
    });
  };
  if (!cudart) cudart = first_reached(*this, "cudart", is_in_company);
  if (cudnn_header) cudnn = first_reached(*this, "cudnn", of_major(cudnn_header->version));
  if (!cudnn) cudnn = first_reached(*this, "cudnn", anything);
  if (!cudnn && toolkit) {
    cudnn = first_where(inventory.libraries, [&](const Library& library) {
      return library.component == "cudnn" && !library.is_part &&
             contains(toolkit->library_folders, parent_of(library.path));
    });
  }
}

}  // namespace cudavet
