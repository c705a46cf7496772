#include "probes/system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#define BOOST_PROCESS_USE_STD_FS
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace bp = boost::process;
#endif

#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/util/format.h"

namespace cudavet::os {
namespace {

using End = ChildResult::End;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
    reader = Descriptor(ends[0]);
    // Move the write end above the descriptor numbers that the child will use.
    const Descriptor low(ends[1]);
    writer = Descriptor(::fcntl(low.get(), F_DUPFD_CLOEXEC, kAnswerDescriptor + 1));
    ::fcntl(reader.get(), F_SETFL, O_NONBLOCK);
  }

  // Discards output beyond `cap`, so that the child never blocks on a full pipe.
  void drain(std::string& kept, std::size_t cap) {
    std::array<char, 65536> block;  // NOLINT(*-member-init): filled by read
    if (!reader) return;
    const ssize_t size = ::read(reader.get(), block.data(), block.size());
    if (size == 0) reader = Descriptor();
    if (size > 0)
      kept.append(block.data(), std::min(static_cast<std::size_t>(size), cap - kept.size()));
  }

  Descriptor reader;
  Descriptor writer;
};

// NOLINTBEGIN(readability-convert-member-functions-to-static): Boost calls these on the object.
struct ChildSetup : bp::extend::handler {
  const Pipe* answer;
  const Pipe* output;
  char** environment;

  template <class Executor>
  void on_setup(Executor& executor) const {
    executor.env = environment;
  }

  template <class Executor>
  void on_exec_setup(Executor& /*executor*/) const {
    // A process group lets a timeout kill grandchildren. The child dies with us, even on Ctrl-C.
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{0, 0};
    ::setrlimit(RLIMIT_CORE, &no_core);
    ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    ::dup2(output->writer.get(), STDOUT_FILENO);
    ::dup2(output->writer.get(), STDERR_FILENO);
    ::dup2(answer->writer.get(), kAnswerDescriptor);
  }
};
// NOLINTEND(readability-convert-member-functions-to-static)

volatile std::sig_atomic_t ending_signal = 0;

extern "C" void note_ending(int number) { ending_signal = number; }

class Deferral {
 public:
  Deferral() {
    for (const int number : ending_signals()) {
      struct sigaction present {};
      if (::sigaction(number, nullptr, &present) != 0 || present.sa_handler != SIG_DFL) continue;
      std::signal(number, note_ending);
      taken_.push_back(number);
    }
  }
  Deferral(const Deferral&) = delete;
  Deferral& operator=(const Deferral&) = delete;
  ~Deferral() {
    for (const int number : taken_) std::signal(number, SIG_DFL);
    if (ending_signal != 0) std::raise(ending_signal);
  }

 private:
  std::vector<int> taken_;
};

}  // namespace

struct Process {
  Pipe answer;
  Pipe output;
  pid_t pid = 0;
};

std::shared_ptr<Process> start(const ChildCommand& command, std::string& error) {
  // An ignored SIGCHLD is inherited from our caller, and waitpid would then never report an exit.
  std::signal(SIGCHLD, SIG_DFL);
  Strings settings = settings_in(command.environment);
  std::vector<char*> environment;
  environment.reserve(settings.size() + 1);
  for (std::string& setting : settings) environment.push_back(setting.data());
  environment.push_back(nullptr);

  auto process = std::make_shared<Process>();
  std::error_code failure = std::make_error_code(std::errc::too_many_files_open);
  if (process->answer.writer && process->output.writer) {
    failure.clear();
    const Strings rest(command.arguments.begin() + 1, command.arguments.end());
    bp::child child(bp::exe = command.arguments.front(), bp::args = rest,
                    ChildSetup{{}, &process->answer, &process->output, environment.data()},
                    failure);
    process->pid = child.id();
    child.detach();
  }
  if (failure || process->pid <= 0) {
    error = failure.message();
    return nullptr;
  }
  process->answer.writer = Descriptor();
  process->output.writer = Descriptor();
  return process;
}

bool collect(Process& process, std::size_t most_output, ChildResult& result) {
  int status = 0;
  const bool ended = ::waitpid(process.pid, &status, WNOHANG) == process.pid;
  process.answer.drain(result.answer, kMostChildOutput);
  process.output.drain(result.output, most_output);
  if (ended) {
    result.end = WIFSIGNALED(status) ? End::signalled : End::exited;
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
  return ended;
}

void kill(const Process& process) { ::kill(-process.pid, SIGKILL); }

void wait_for_any(const std::vector<const Process*>& processes) {
  std::vector<pollfd> watched;
  bool about_to_end = false;
  for (const Process* process : processes) {
    for (const Pipe* pipe : {&process->answer, &process->output}) {
      if (pipe->reader) watched.push_back({pipe->reader.get(), POLLIN, 0});
    }
    about_to_end = about_to_end || (!process->answer.reader && !process->output.reader);
  }
  ::poll(watched.data(), watched.size(), about_to_end ? 1 : 50);
}

void with_ending_deferred(const std::function<void()>& work) {
  const Deferral deferral;
  work();
}

bool is_ending() { return ending_signal != 0; }

int usable_cores() {
  cpu_set_t allowed;
  return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

std::string describe_signal(int code) { return text("signal {} ({})", code, ::strsignal(code)); }

}  // namespace cudavet::os
