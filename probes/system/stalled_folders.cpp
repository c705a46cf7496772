#include <condition_variable>
#include <memory>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "probes/system/file_system.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using Clock = std::chrono::steady_clock;

struct Work {
  std::mutex mutex;
  std::condition_variable finished;
  Strings untried;
  std::set<std::string> unanswered;
};

void try_paths(const std::shared_ptr<Work>& work) {
  // Use a name that cannot be cached, so that the lookup reaches the server.
  const std::string name = text(".cudavet-{}", Clock::now().time_since_epoch().count());
  std::unique_lock lock(work->mutex);
  while (!work->untried.empty()) {
    const std::string path = std::move(work->untried.back());
    work->untried.pop_back();
    lock.unlock();
    try {
      std::ignore = fs::status(as_path(path) / name);
    } catch (const std::exception&) {
      // An error still means that the file system responded.
    }
    lock.lock();
    work->unanswered.erase(path);
  }
  work->finished.notify_all();
}

}  // namespace

Strings find_stalled(const Strings& paths, std::chrono::milliseconds limit) {
  constexpr std::chrono::milliseconds kBeforeHelp(20);
  const auto work = std::make_shared<Work>();
  work->unanswered = {paths.begin(), paths.end()};
  work->untried = {work->unanswered.begin(), work->unanswered.end()};
  const Clock::time_point deadline = Clock::now() + limit;
  std::unique_lock lock(work->mutex);
  while (!work->unanswered.empty() && Clock::now() < deadline) {
    try {
      if (!work->untried.empty()) std::thread(try_paths, work).detach();
    } catch (const std::system_error&) {
      return {};
    }
    work->finished.wait_for(lock, kBeforeHelp, [&] { return work->unanswered.empty(); });
  }
  for (const std::string& path : std::exchange(work->untried, {})) work->unanswered.erase(path);
  return {work->unanswered.begin(), work->unanswered.end()};
}

}  // namespace cudavet
