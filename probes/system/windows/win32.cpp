#include "probes/system/windows/win32.h"

#include <array>
#include <cerrno>

#include "resolver/util/format.h"

namespace cudavet::win32 {
namespace {

constexpr DWORD kLongestPath = 32768;

// Quotes an argument for the C runtime's parser: backslashes are doubled only before a quote.
std::string quoted(const std::string& argument) {
  if (!argument.empty() && argument.find_first_of(" \t\n\v\"") == std::string::npos)
    return argument;
  std::string result = "\"";
  std::size_t backslashes = 0;
  for (const char c : argument) {
    if (c == '"') result.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    result += c;
  }
  return result.append(backslashes, '\\') + '"';
}

}  // namespace

std::wstring wide(std::string_view value) {
  std::wstring result(value.size(), L'\0');
  const int size = static_cast<int>(value.size());
  result.resize(static_cast<std::size_t>(
      ::MultiByteToWideChar(CP_UTF8, 0, value.data(), size, result.data(), size)));
  return result;
}

std::string narrow(std::wstring_view value) {
  std::string result(3 * value.size(), '\0');
  result.resize(static_cast<std::size_t>(
      ::WideCharToMultiByte(CP_UTF8, 0, value.data(), static_cast<int>(value.size()), result.data(),
                            static_cast<int>(result.size()), nullptr, nullptr)));
  return result;
}

std::wstring native_path(const std::string& path) {
  constexpr std::size_t kLongestPlain = 240;
  std::wstring plain = wide(replace_all(path, "/", "\\"));
  if (plain.size() < kLongestPlain || plain.starts_with(LR"(\\?\)")) return plain;
  std::wstring whole(kLongestPath, L'\0');
  whole.resize(std::min(::GetFullPathNameW(plain.c_str(), kLongestPath, whole.data(), nullptr),
                        kLongestPath));
  return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

bool checked(bool succeeded) {
  static constexpr std::array<std::pair<DWORD, int>, 12> kMeanings{
      {{ERROR_FILE_NOT_FOUND, ENOENT},
       {ERROR_PATH_NOT_FOUND, ENOENT},
       {ERROR_INVALID_NAME, ENOENT},
       {ERROR_ACCESS_DENIED, EACCES},
       {ERROR_PRIVILEGE_NOT_HELD, EPERM},
       {ERROR_SHARING_VIOLATION, EBUSY},
       {ERROR_LOCK_VIOLATION, EWOULDBLOCK},
       {ERROR_FILE_EXISTS, EEXIST},
       {ERROR_ALREADY_EXISTS, EEXIST},
       {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
       {ERROR_DISK_FULL, ENOSPC},
       {ERROR_BAD_EXE_FORMAT, ENOEXEC}}};
  if (succeeded) return true;
  const DWORD code = ::GetLastError();
  const auto* meaning = first_where(kMeanings, [&](const auto& one) { return one.first == code; });
  errno = meaning ? meaning->second : EIO;
  return false;
}

std::string describe_error(DWORD code) {
  std::array<wchar_t, 512> buffer{};
  ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                   buffer.data(), static_cast<DWORD>(buffer.size()), nullptr);
  std::string message(trim(narrow(buffer.data())));
  if (message.ends_with('.')) message.pop_back();
  return text("{} (error {})", message, code);
}

Handle own(HANDLE handle) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Windows defines it.
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, ::CloseHandle};
}

Handle open_shared(const std::string& path, DWORD access, DWORD disposition) {
  return own(::CreateFileW(
      native_path(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
      nullptr, disposition,
      disposition == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, nullptr));
}

std::string identity_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION status{};
  ::GetFileInformationByHandle(file, &status);
  return text("{}:{}:{}", status.dwVolumeSerialNumber, status.nFileIndexHigh, status.nFileIndexLow);
}

std::string module_path(HMODULE module) {
  std::wstring path(kLongestPath, L'\0');
  path.resize(::GetModuleFileNameW(module, path.data(), kLongestPath));
  return narrow(path);
}

std::wstring command_line_of(const Strings& arguments) {
  Strings line = arguments;
  std::transform(line.begin(), line.end(), line.begin(), quoted);
  return wide(join(line, " "));
}

std::wstring environment_block(const Variables& variables) {
  std::wstring block;
  for (const std::string& setting : settings_in(variables)) (block += wide(setting)) += L'\0';
  return block += L'\0';
}

}  // namespace cudavet::win32
