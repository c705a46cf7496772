#pragma once

#include <windows.h>

#include <memory>
#include <string>

#include "resolver/model/variables.h"
#include "resolver/util/strings.h"

// Win32 helpers for the Windows-only code.
namespace cudavet::win32 {

std::wstring wide(std::string_view value);
std::string narrow(std::wstring_view value);
// Converts to a wide path, in the extended-length form if needed.
std::wstring native_path(const std::string& path);

// Returns `succeeded`; if that is false, sets errno from the last error.
bool checked(bool succeeded);
// "The specified module could not be found (error 126)"
std::string describe_error(DWORD code);

using Handle = std::unique_ptr<void, decltype(&::CloseHandle)>;
// Takes ownership of `handle`. Both NULL and INVALID_HANDLE_VALUE become null.
Handle own(HANDLE handle);
// Opens a file or a folder without blocking other processes' access.
Handle open_shared(const std::string& path, DWORD access, DWORD disposition = OPEN_EXISTING);
// An id that is equal only for hard links to the same file.
std::string identity_of(HANDLE file);

std::string module_path(HMODULE module);
std::wstring command_line_of(const Strings& arguments);
std::wstring environment_block(const Variables& variables);

}  // namespace cudavet::win32
