#include <fcntl.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/stringbuffer.h>
#include <zlib.h>

#include <array>
#include <charconv>
#include <cstring>
#include <memory>

#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

constexpr unsigned kPiece = 256U << 10U;

void refuse_packed(const std::string& path, std::string_view start) {
  constexpr std::size_t kTarMarkAt = 257;
  const auto has_at = [&](std::size_t at, std::string_view mark) {
    return start.substr(std::min(at, start.size())).starts_with(mark);
  };
  const char* format = has_at(0, "PK\3\4")                                    ? "zip"
                       : has_at(0, "\3757zXZ")                                ? "xz"
                       : has_at(0, "\50\265\57\375")                          ? "zstd"
                       : has_at(0, "7z\274\257")                              ? "7z"
                       : has_at(0, "BZh") && has_at(4, "1AY")                 ? "bzip2"
                       : has_at(kTarMarkAt, "ustar") && has(start, {"\0", 1}) ? "tar"
                                                                              : nullptr;
  if (format)
    throw InputError("'{}' is packed with {}. Unpack it first: only gzip is read as it is.", path,
                     format);
}

// A RapidJSON input stream over a plain or gzipped file.
class FileBytes {
 public:
  using Ch = char;

  explicit FileBytes(const std::string& path) : path_(path) {
    const Descriptor file =
        path == "-" ? Descriptor(::dup(STDIN_FILENO)) : os::open(path, O_RDONLY);
    if (file) stream_.reset(gzdopen(::dup(file.get()), "rb"));
    if (!stream_) fail();
    refuse_packed(path, rest());
  }

  // The unread part of the current chunk. Empty at the end of the file.
  std::string_view& rest() {
    if (!rest_.empty() || is_last_piece_) return rest_;
    const int count = gzread(stream_.get(), buffer_->data(), kPiece);
    int status = Z_OK;
    gzerror(stream_.get(), &status);
    if (status == Z_ERRNO) fail();
    if (status != Z_OK)
      throw InputError("'{}' is a gzip file that is damaged or cut short.", path_);
    std::fill_n(buffer_->data() + count, 4, '\0');
    rest_ = {buffer_->data(), static_cast<std::size_t>(count)};
    is_last_piece_ = rest_.size() < kPiece;
    return rest_;
  }

  const char* Peek4() const { return buffer_->data(); }
  char Take() { return rest().empty() ? '\0' : std::exchange(rest_, rest_.substr(1)).front(); }

 private:
  [[noreturn]] void fail() const {
    throw InputError("'{}' cannot be read: {}.", path_, std::strerror(errno));
  }

  const std::string& path_;
  std::unique_ptr<gzFile_s, decltype(&gzclose)> stream_{nullptr, gzclose};
  std::unique_ptr<std::array<char, kPiece + 4>> buffer_ =
      std::make_unique_for_overwrite<std::array<char, kPiece + 4>>();
  std::string_view rest_;
  bool is_last_piece_ = false;
};

}  // namespace

void read_text_stream(const std::string& path, const std::function<void(std::string_view)>& take) {
  FileBytes bytes(path);
  // This stream detects UTF-8, UTF-16 or UTF-32, skips the BOM, and reads one unit ahead.
  rapidjson::AutoUTFInputStream<unsigned, FileBytes> units(bytes);
  const auto has_more = [&] { return units.Peek() != 0 || !bytes.rest().empty(); };
  if (units.GetType() == rapidjson::kUTF8) {
    if (has_more()) take(std::string(1, static_cast<char>(units.Peek())));
    while (!bytes.rest().empty()) take(std::exchange(bytes.rest(), {}));
    return;
  }
  for (rapidjson::StringBuffer piece; has_more(); piece.Clear()) {
    while (has_more() && piece.GetSize() < kPiece)
      rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(units,
                                                                                        piece);
    take({piece.GetString(), piece.GetSize()});
  }
}

MaybeText local_path(std::string_view address) {
  if (!address.starts_with("file:")) return std::nullopt;
  for (const std::string_view start : {"file://localhost/", "file:///", "file://", "file:"}) {
    if (!address.starts_with(start)) continue;
    address.remove_prefix(start.size() - (start.size() > 7 ? 1 : 0));
    break;
  }
  std::string path;
  for (std::size_t at = 0; at < address.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = address.data() + at + 1;
    const bool is_escape = address[at] == '%' && at + 2 < address.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    path += is_escape ? static_cast<char>(byte) : address[at];
    if (is_escape) at += 2;
  }
  // file:///C:/folder
  return os::kIsWindows && path.starts_with('/') && is_windows_path(path.substr(1)) ? path.substr(1)
                                                                                    : path;
}

}  // namespace cudavet
