#include "cli/installer/downloads.h"

#include <numeric>

#include "cli/installer/file_io.h"
#include "cli/installer/http.h"
#include "probes/disk/answer_cache.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"
#include "resolver/util/secrets.h"

namespace cudavet {
namespace {

using namespace std::chrono_literals;
using End = Reply::End;

constexpr std::size_t kLargestManifest = std::size_t{16} << 20U;
constexpr std::size_t kDownloadsAtOnce = 4;

std::uint64_t size_of(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(as_path(path), error);
  return error ? 0 : size;
}

[[noreturn]] void fail_to_download(const std::string& address, const std::string& reason) {
  throw InputError("cannot download {}: {}.", shown_address(address), reason);
}

// Retries until the file is complete or known to be missing. Only attempts that make no new
// progress count towards the limit.
Reply persist(const std::string& address, const std::function<Reply()>& attempt,
              const std::function<std::uint64_t()>& reached, Console& console) {
  constexpr int kMostFailures = 5;
  constexpr auto kFirstPause = 250ms;
  constexpr auto kLongestPause = 60s;
  std::uint64_t furthest = reached();
  for (int failures = 0;;) {
    Reply reply = attempt();
    if (reply.end == End::whole || reply.end == End::missing || reply.end == End::refused)
      return reply;
    failures = reached() > furthest ? 1 : failures + 1;
    furthest = std::max(furthest, reached());
    if (reply.end == End::hopeless || failures == kMostFailures)
      fail_to_download(address, reply.reason);
    console.say(text("Trying {} again: {}.", name_of(address), reply.reason));
    pause_for(std::max<std::chrono::milliseconds>(kFirstPause * (1 << (failures - 1)),
                                                  std::min(reply.retry_after, kLongestPause)));
  }
}

// Downloads the part of the archive that `file` still lacks.
void complete(const Archive& archive, const Descriptor& file, const std::string& path,
              const Variables& environment, std::atomic<std::uint64_t>& done, Console& console) {
  constexpr std::uint64_t kSlack = std::uint64_t{16} << 20U;
  const auto start_again = [&] {
    if (::ftruncate(file.get(), 0) != 0 || ::lseek(file.get(), 0, SEEK_SET) != 0)
      fail_to("write", path);
    done = 0;
  };
  const auto take = [&](std::uint64_t offset, std::string_view bytes) {
    if (offset == 0) start_again();
    if (archive.size > 0 && offset / 2 > archive.size + kSlack)
      fail_to_download(archive.address, text("it is far larger than the {} that it should be",
                                             size_in_words(archive.size)));
    write_to(file, bytes, path);
    done = offset + bytes.size();
  };
  const auto attempt = [&] {
    done = static_cast<std::uint64_t>(::lseek(file.get(), 0, SEEK_END));
    if (done > 0 && done == archive.size) return Reply();
    Reply reply = http_get(archive.address, done, environment, take);
    if (reply.end == End::bad_range) start_again();
    if (reply.end == End::whole && done < archive.size && sha256_of_file(path) != archive.sha256)
      return Reply{End::worth_retrying, "it ended early"};
    return reply;
  };
  const Reply reply = persist(
      archive.address, attempt, [&] { return size_of(path); }, console);
  if (reply.end != End::whole) fail_to_download(archive.address, reply.reason);
  flush(file, path);
}

[[noreturn]] void refuse_checksum(const Archive& archive, const std::string& found) {
  throw InputError("{} has the wrong SHA-256 checksum: {}, not {}. Nothing was installed.",
                   shown_address(archive.address), found, archive.sha256);
}

std::string name_in_cache(const Archive& archive) {
  return archive.sha256.empty() ? "unchecked-" + sha256_of(archive.address) : archive.sha256;
}

}  // namespace

Downloads::Downloads(Variables environment, bool uses_cache, Console& console)
    : environment_(std::move(environment)),
      console_(console),
      cache_(uses_cache ? cache_folder(environment_) : "") {
  for (const char* name : {"manifests", "archives"}) {
    const std::string path = path_join(cache_, name);
    if (!cache_.empty()) os::mkdir(path, 0700);
    if (!os::may_write(path)) cache_.clear();
  }
}

std::string Downloads::manifest_file(const std::string& address) const {
  return text("{}/manifests/{}.json", cache_, sha256_of(address));
}

bool Downloads::has_kept(const std::string& address) const {
  return !cache_.empty() && size_of(manifest_file(address)) > 0;
}

MaybeText Downloads::manifest(const std::string& address) {
  if (const auto path = local_path(address)) {
    if (type_of(*path) == fs::file_type::not_found) return std::nullopt;
    return read_file(*path, kLargestManifest);
  }
  // A checksum on the first line detects a damaged cache file.
  const auto sealed = [](const std::string& content) {
    return sha256_of(content) + "\n" + content;
  };
  const std::string file = manifest_file(address);
  if (!cache_.empty()) manifests_.push_back(file);
  if (has_kept(address)) {
    const std::string kept = read_file(file, 2 * kLargestManifest);
    std::string content = kept.substr(kept.find('\n') + 1);
    if (sealed(content) == kept) return content;
  }
  std::string content;
  const auto attempt = [&] {
    content.clear();
    return http_get(address, 0, environment_,
                    [&](std::uint64_t /*offset*/, std::string_view bytes) {
                      content += bytes;
                      if (content.size() > kLargestManifest)
                        fail_to_download(address, "it is larger than the limit of 16 MiB");
                    });
  };
  const Reply reply = persist(
      address, attempt, [] { return 0; }, console_);
  // Some servers answer 403 for a file that they lack, so the next manifest is still worth trying.
  if (reply.end == End::refused && refusal_.empty())
    refusal_ = text("cannot download {}: {}.", shown_address(address), reply.reason);
  if (reply.end != End::whole) return std::nullopt;
  if (!cache_.empty()) write_file(file, sealed(content));
  return content;
}

void Downloads::forget_manifests() const {
  for (const std::string& file : manifests_) os::unlink(file);
}

std::string Downloads::folder(const std::string& scratch) const {
  return cache_.empty() ? scratch : cache_ + "/archives";
}

std::uint64_t Downloads::bytes_to_fetch(const Archive& archive) const {
  if (!archive.path.empty() || local_path(archive.address)) return 0;
  if (cache_.empty()) return archive.size;
  const std::string file = path_join(folder({}), name_in_cache(archive));
  return size_of(file) > 0 ? 0 : archive.size - std::min(archive.size, size_of(file + ".part"));
}

void Downloads::fetch_one(Archive& archive, const std::string& place,
                          std::atomic<std::uint64_t>& done) {
  if (archive.path.empty()) archive.path = local_path(archive.address).value_or("");
  if (!archive.path.empty()) {
    const std::string found = sha256_of_file(archive.path);
    if (!archive.sha256.empty() && found != archive.sha256) refuse_checksum(archive, found);
    archive.sha256 = found;
    return;
  }
  archive.path = path_join(place, name_in_cache(archive));
  const std::string partial = archive.path + ".part";
  const Descriptor file = lock_file(
      partial, [&] { console_.say(text("Waiting for another download of {}.", archive.name)); });
  if (size_of(archive.path) > 0 && sha256_of_file(archive.path) == archive.sha256) {
    os::unlink(partial);
    return;
  }
  // Without a checksum, do not resume: the partial download might be from another file.
  for (bool is_retry = false;; is_retry = true) {
    if ((is_retry || archive.sha256.empty()) && ::ftruncate(file.get(), 0) != 0)
      fail_to("write", partial);
    complete(archive, file, partial, environment_, done, console_);
    const std::string found = sha256_of_file(partial);
    if (archive.sha256.empty()) archive.sha256 = found;
    if (found == archive.sha256) break;
    if (is_retry) {
      os::unlink(partial);
      refuse_checksum(archive, found);
    }
    console_.say(text("Fetching {} again: its checksum is wrong.", name_of(archive.address)));
  }
  archive.path = path_join(place, archive.sha256);
  if (!os::rename(partial, archive.path)) fail_to("write", archive.path);
}

void Downloads::fetch(std::vector<Archive>& archives, const std::string& scratch) {
  std::vector<std::atomic<std::uint64_t>> done(archives.size());
  std::uint64_t total = 0;
  for (const Archive& archive : archives) total += archive.size;
  in_parallel(
      archives.size(), kDownloadsAtOnce,
      [&](std::size_t i) {
        fetch_one(archives[i], folder(scratch), done[i]);
        done[i] = archives[i].size;
      },
      [&] {
        const std::string sum =
            size_in_words(std::accumulate(done.begin(), done.end(), std::uint64_t{0}));
        console_.progress(total == 0 ? "Downloading: " + sum
                                     : text("Downloading: {} of {}", sum, size_in_words(total)));
      });
}

bool is_address(std::string_view value) {
  return value.starts_with("https://") || value.starts_with("http://") ||
         value.starts_with("file:");
}

std::string mirror_address(const std::string& typed) {
  if (is_address(typed)) return without_trailing_slashes(typed);
  if (!is_folder(typed))
    throw InputError("--mirror: '{}' is not an https, http or file address, nor a folder.",
                     shown_address(typed));
  return (os::kIsWindows ? "file:///" : "file://") +
         replace_all(fs::canonical(as_path(typed)).generic_string(), "%", "%25");
}

std::string shown_address(std::string_view address) {
  return replace_all(without_secrets(address), text("://{}@", kMask), "://");
}

}  // namespace cudavet
