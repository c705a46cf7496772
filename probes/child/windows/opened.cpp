#include "probes/child/opened.h"

#include <array>

#include "probes/system/windows/win32.h"
#include "resolver/util/paths.h"

// Must be included after windows.h.
#include <psapi.h>

namespace cudavet {

Strings mapped_files() {
  std::array<HMODULE, 1024> modules{};
  DWORD size = 0;
  ::EnumProcessModules(::GetCurrentProcess(), modules.data(), sizeof modules, &size);
  Strings files;
  for (HMODULE module : modules) {
    if (module) files.push_back(win32::module_path(module));
  }
  return files;
}

std::string driver_library_name() { return "nvcuda.dll"; }

std::string nvml_library_name() { return "nvml.dll"; }

void Opened::load(const std::string& name) {
  // Remove the working directory from the DLL search path.
  ::SetDllDirectoryW(L"");
  HMODULE module = ::LoadLibraryExW(win32::native_path(name).c_str(), nullptr,
                                    has_folder(name) ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
  if (module) {
    path_ = win32::module_path(module);
  } else {
    const DWORD code = ::GetLastError();
    error_ = name_of(name) + ": " + win32::describe_error(code);
  }
  handle_ = module;
}

void* Opened::address_of(const std::string& symbol) const {
  return reinterpret_cast<void*>(::GetProcAddress(static_cast<HMODULE>(handle_), symbol.c_str()));
}

// Even _exit would call each DLL's entry point again.
void end_child() {
  ::TerminateProcess(::GetCurrentProcess(), 0);
  std::abort();
}

}  // namespace cudavet
