#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <string>

// Work that Ctrl-C, or the failure of a neighbour, stops in good order.
namespace cudavet {

struct Interrupted : std::exception {};

// Runs `work`. After a signal, `work` is unwound, and then the signal ends the process.
void with_interruptions(const std::function<void()>& work);

bool is_interrupted();
// Both throw Interrupted.
void stop_if_interrupted();
void pause_for(std::chrono::milliseconds time);

// Calls `job` with each number below `count`, `width` at a time, and `tick` now and then. The first
// failure interrupts the rest, and is thrown.
void in_parallel(std::size_t count, std::size_t width, const std::function<void(std::size_t)>& job,
                 const std::function<void()>& tick);

// What an install says on standard error while it works. Any thread may speak.
class Console {
 public:
  Console() = default;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  void say(const std::string& line);
  // On a terminal it replaces the last one. Elsewhere it is shown every ten seconds.
  void progress(const std::string& line);

 private:
  void clear();

  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool shows_progress_ = false;
};

}  // namespace cudavet
