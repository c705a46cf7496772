// Boost.Process cannot hand a child a descriptor beyond the standard three on Windows.

#include "probes/system/process.h"

#include <array>
#include <cstring>
#include <thread>

#include "probes/system/system_calls.h"
#include "probes/system/windows/win32.h"
#include "resolver/util/format.h"

namespace cudavet::os {
namespace {

using namespace win32;  // NOLINT(google-build-using-namespace)
using End = ChildResult::End;

struct Pipe {
  Pipe() {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    std::array<HANDLE, 2> ends{};
    if (::CreatePipe(ends.data(), &ends[1], &inherited, kMostChildOutput) == 0) return;
    ::SetHandleInformation(ends[0], HANDLE_FLAG_INHERIT, 0);
    reader = own(ends[0]);
    writer = own(ends[1]);
  }

  // Discards output beyond `cap`, so that the child never blocks on a full pipe.
  void drain(std::string& kept, std::size_t cap) const {
    DWORD size = 0;
    if (::PeekNamedPipe(reader.get(), nullptr, 0, nullptr, &size, nullptr) == 0 || size == 0)
      return;
    std::string block(size, '\0');
    if (::ReadFile(reader.get(), block.data(), size, &size, nullptr) != 0)
      kept.append(block, 0, std::min<std::size_t>(size, cap - kept.size()));
  }

  Handle reader = own(nullptr);
  Handle writer = own(nullptr);
};

// How a C runtime inherits descriptors: their count, a byte of flags for each, and their handles.
std::vector<BYTE> descriptor_table(const std::array<HANDLE, kAnswerDescriptor + 1>& handles) {
  constexpr BYTE kOpenPipe = 0x09;
  const int count = static_cast<int>(handles.size());
  std::vector<BYTE> table(sizeof count + handles.size() + sizeof handles, kOpenPipe);
  std::memcpy(table.data(), &count, sizeof count);
  std::memcpy(table.data() + sizeof count + handles.size(), handles.data(), sizeof handles);
  return table;
}

}  // namespace

struct Process {
  Pipe answer;
  Pipe output;
  Handle job = own(::CreateJobObjectW(nullptr, nullptr));
  Handle handle = own(nullptr);
};

std::shared_ptr<Process> start(const ChildCommand& command, std::string& error) {
  auto process = std::make_shared<Process>();
  // The child and its children die when the job is closed, even if we are killed.
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  ::SetInformationJobObject(process->job.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
  const Pipe nothing;
  ::SetHandleInformation(nothing.reader.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  ::SetHandleInformation(nothing.writer.get(), HANDLE_FLAG_INHERIT, 0);
  HANDLE output = process->output.writer.get();
  std::vector<BYTE> table =
      descriptor_table({nothing.reader.get(), output, output, process->answer.writer.get()});
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .cbReserved2 = static_cast<WORD>(table.size()),
                       .lpReserved2 = table.data(),
                       .hStdInput = nothing.reader.get(),
                       .hStdOutput = output,
                       .hStdError = output};
  Variables variables = command.environment;
  variables.emplace("SYSTEMROOT", value_of(environment(), "SYSTEMROOT").value_or(""));
  PROCESS_INFORMATION started{};
  if (::CreateProcessW(native_path(command.arguments.front()).c_str(),
                       command_line_of(command.arguments).data(), nullptr, nullptr, TRUE,
                       CREATE_UNICODE_ENVIRONMENT | CREATE_SUSPENDED | CREATE_NO_WINDOW,
                       environment_block(variables).data(), nullptr, &startup, &started) == 0) {
    error = describe_error(::GetLastError());
    return nullptr;
  }
  process->handle = own(started.hProcess);
  ::AssignProcessToJobObject(process->job.get(), process->handle.get());
  ::ResumeThread(own(started.hThread).get());
  process->answer.writer.reset();
  process->output.writer.reset();
  return process;
}

bool collect(Process& process, std::size_t most_output, ChildResult& result) {
  const bool ended = ::WaitForSingleObject(process.handle.get(), 0) == WAIT_OBJECT_0;
  process.answer.drain(result.answer, kMostChildOutput);
  process.output.drain(result.output, most_output);
  if (ended) {
    constexpr DWORD kFirstException = 0x80000000;
    DWORD status = 0;
    ::GetExitCodeProcess(process.handle.get(), &status);
    result.end = status >= kFirstException ? End::signalled : End::exited;
    result.code = static_cast<int>(status);
  }
  return ended;
}

void kill(const Process& process) { ::TerminateProcess(process.handle.get(), 1); }

// Polls, because an anonymous pipe cannot be waited on.
void wait_for_any(const std::vector<const Process*>& /*processes*/) { ::Sleep(2); }

void with_ending_deferred(const std::function<void()>& work) { work(); }

bool is_ending() { return false; }

int usable_cores() { return static_cast<int>(std::thread::hardware_concurrency()); }

std::string describe_signal(int code) {
  return text("exception 0x{:08X}", static_cast<DWORD>(code));
}

}  // namespace cudavet::os
