#include "cli/installer/file_io.h"

#include <sha2.h>

#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "cli/installer/progress.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

const std::uint8_t* as_bytes(std::string_view content) {
  return reinterpret_cast<const std::uint8_t*>(content.data());
}

// SHA256End would do this, but the build of libmd for Windows lacks it.
std::string hex_digest(SHA2_CTX& hash) {
  std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
  SHA256Final(digest.data(), &hash);
  return join(list_of(digest, [](unsigned byte) { return text("{:02x}", byte); }), "");
}

}  // namespace

void fail_to(std::string_view doing, const std::string& path) {
  throw InputError("cannot {} '{}': {}.", doing, path, std::strerror(errno));
}

Descriptor open_file(const std::string& path, int flags, unsigned mode) {
  Descriptor file = os::open(path, flags, mode);
  if (!file) fail_to((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path);
  return file;
}

void write_to(const Descriptor& file, std::string_view bytes, const std::string& path) {
  if (!os::write_all(file.get(), bytes)) fail_to("write", path);
}

void flush(const Descriptor& file, const std::string& path) {
  if (::close(::dup(file.get())) != 0) fail_to("write", path);
}

void write_file(const std::string& path, std::string_view content) {
  const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_TRUNC | os::kNoFollow);
  write_to(file, content, path);
  flush(file, path);
}

void read_blocks(const std::string& path, const std::function<void(std::string_view)>& take) {
  const Descriptor file = open_file(path, O_RDONLY | os::kNoWait);
  std::vector<char> block(std::size_t{256} << 10U);
  while (const ssize_t size =
             ::read(file.get(), block.data(), static_cast<unsigned>(block.size()))) {
    if (size < 0) fail_to("read", path);
    stop_if_interrupted();
    take({block.data(), static_cast<std::size_t>(size)});
  }
}

std::string read_file(const std::string& path, std::size_t limit) {
  std::string content;
  read_blocks(path, [&](std::string_view block) {
    content += block;
    if (content.size() > limit)
      throw InputError("'{}' is larger than the limit of {} MiB.", path, limit >> 20U);
  });
  return content;
}

std::string sha256_of_file(const std::string& path) {
  SHA2_CTX hash{};
  SHA256Init(&hash);
  read_blocks(path,
              [&](std::string_view block) { SHA256Update(&hash, as_bytes(block), block.size()); });
  return hex_digest(hash);
}

std::string sha256_of(std::string_view content) {
  SHA2_CTX hash{};
  SHA256Init(&hash);
  SHA256Update(&hash, as_bytes(content), content.size());
  return hex_digest(hash);
}

fs::file_type type_of(const std::string& path) {
  std::error_code error;
  return fs::symlink_status(as_path(path), error).type();
}

void remove_tree(const std::string& path) {
  std::error_code error;
  if (type_of(path) == fs::file_type::directory) {
    fs::permissions(as_path(path), fs::perms::owner_all, fs::perm_options::add, error);
    for (fs::directory_iterator entry(as_path(path), error), end; !error && entry != end;
         entry.increment(error))
      remove_tree(entry->path().string());
  }
  fs::remove(as_path(path), error);
}

Descriptor lock_file(const std::string& path, const std::function<void()>& before_waiting) {
  for (bool has_told = false;;) {
    Descriptor file = open_file(path, O_RDWR | O_CREAT | os::kNoFollow);
    while (!os::try_lock(file)) {
      // Some cluster file systems have no locks.
      if (errno != EWOULDBLOCK) return file;
      if (!std::exchange(has_told, true)) before_waiting();
      pause_for(std::chrono::milliseconds(50));
    }
    if (os::is_same_file(file, path)) return file;
  }
}

std::string size_in_words(std::uint64_t bytes) {
  constexpr double kStep = 1000;
  double size = static_cast<double>(bytes) / kStep;
  for (const char* unit : {"kB", "MB", "GB"}) {
    if (size < kStep) return text("{:.1f} {}", size, unit);
    size /= kStep;
  }
  return text("{:.1f} TB", size);
}

}  // namespace cudavet
