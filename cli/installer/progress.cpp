#include "cli/installer/progress.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>
#include <utility>
#include <vector>

#include "probes/system/system_calls.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

using namespace std::chrono_literals;

std::atomic<int> received_signal = 0;
std::atomic<bool> a_job_failed = false;

extern "C" void note_signal(int number) { received_signal = number; }

}  // namespace

void with_interruptions(const std::function<void()>& work) {
  for (const int number : os::ending_signals()) {
    if (std::signal(number, note_signal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  os::ignore_write_signals();
  try {
    work();
  } catch (const std::exception&) {
    if (received_signal == 0) throw;
  }
  if (received_signal == 0) return;
  std::signal(received_signal, SIG_DFL);
  std::raise(received_signal);
}

bool is_interrupted() { return received_signal != 0 || a_job_failed; }

void stop_if_interrupted() {
  if (is_interrupted()) throw Interrupted();
}

void pause_for(std::chrono::milliseconds time) {
  for (; time > 0ms; time -= 20ms) {
    stop_if_interrupted();
    std::this_thread::sleep_for(std::min(time, 20ms));
  }
}

void in_parallel(std::size_t count, std::size_t width, const std::function<void(std::size_t)>& job,
                 const std::function<void()>& tick) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> busy = std::min(count, width);
  std::exception_ptr failure;
  std::vector<std::thread> threads;
  for (std::size_t left = busy; left > 0; --left) {
    threads.emplace_back([&] {
      try {
        for (std::size_t index = next++; index < count; index = next++) {
          stop_if_interrupted();
          job(index);
        }
      } catch (...) {
        if (!a_job_failed.exchange(true)) failure = std::current_exception();
      }
      --busy;
    });
  }
  while (busy > 0) {
    std::this_thread::sleep_for(10ms);
    tick();
  }
  for (std::thread& thread : threads) thread.join();
  a_job_failed = false;
  if (failure) std::rethrow_exception(failure);
}

Console::~Console() { clear(); }

void Console::clear() {
  if (std::exchange(shows_progress_, false)) std::fputs("\r\033[K", stderr);
}

void Console::say(const std::string& line) {
  const std::lock_guard lock(mutex_);
  clear();
  std::fprintf(stderr, "%s\n", printable(line).c_str());
}

void Console::progress(const std::string& line) {
  using namespace std::chrono_literals;
  const std::lock_guard lock(mutex_);
  const bool is_terminal = os::is_terminal(STDERR_FILENO);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_ < (is_terminal ? 200ms : 10s)) return;
  last_ = now;
  clear();
  std::fprintf(stderr, is_terminal ? "%s" : "%s\n", printable(line).c_str());
  shows_progress_ = is_terminal;
}

}  // namespace cudavet
