#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>

// Thrown to stop work cleanly after Ctrl-C or the failure of a parallel job.
namespace cudavet {

struct Interrupted : std::exception {};

// Runs `work`. After a signal, `work` is unwound, and then the signal ends the process.
void with_interruptions(const std::function<void()>& work);

bool is_interrupted();
// Both throw Interrupted if the work has been interrupted.
void stop_if_interrupted();
void pause_for(std::chrono::milliseconds time);

// Calls `job` for each index below `count`, `width` at a time, and `tick` periodically. The first
// failure interrupts the other jobs and is rethrown.
void in_parallel(std::size_t count, std::size_t width, const std::function<void(std::size_t)>& job,
                 const std::function<void()>& tick);

// Status messages on standard error. Thread-safe.
class Console {
 public:
  Console() = default;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  void say(const std::string& line);
  // On a terminal, overwrites the previous progress line. Otherwise prints every ten seconds.
  void progress(const std::string& line);

 private:
  void clear();

  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool shows_progress_ = false;
};

}  // namespace cudavet
