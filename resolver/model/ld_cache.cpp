#include "resolver/model/loader_config.h"
#include "resolver/util/bytes.h"

namespace cudavet {
namespace {

constexpr std::string_view kOldMagic = "ld.so-1.7.0";
constexpr std::size_t kOldCountAt = 12;
constexpr std::size_t kOldHeaderSize = 16;
constexpr std::size_t kOldEntrySize = 12;

constexpr std::string_view kNewMagic = "glibc-ld.so.cache1.1";
constexpr std::size_t kNewCountAt = 20;
constexpr std::size_t kNewExtensionsAt = 32;
constexpr std::size_t kNewHeaderSize = 48;
constexpr std::size_t kNewEntrySize = 24;

constexpr std::uint32_t kExtensionMagic = 0xeaa42174;
constexpr std::uint32_t kHwcapsSection = 1;
constexpr std::uint32_t kNamedHwcaps = 1U << 30U;

using Entries = std::vector<CacheEntry>;

std::string path_at(std::string_view bytes, std::size_t at) {
  constexpr std::size_t kLongestPath = 4096;
  return std::string(string_at(bytes_from(bytes, at, kLongestPath), 0));
}

// The loader counts name offsets from the start of the file, but ldconfig writes them from `table`.
// In a combined-format file the two differ, so the loader finds no name, and neither does this.
std::string hwcaps_name(std::string_view file, std::string_view table, std::uint32_t index) {
  const std::size_t extensions = number_at(table, kNewExtensionsAt);
  if (number_at(file, extensions) != kExtensionMagic) return {};
  constexpr std::uint32_t kMostSections = 64;
  const std::uint32_t count = std::min(number_at(file, extensions + 4), kMostSections);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t section = extensions + 8 + i * 16;
    if (number_at(file, section) != kHwcapsSection || index >= number_at(file, section + 12) / 4)
      continue;
    return path_at(file, number_at(file, number_at(file, section + 8) + std::size_t{index} * 4));
  }
  return {};
}

std::optional<Entries> parse_new(std::string_view file, std::string_view table) {
  const std::size_t count = number_at(table, kNewCountAt);
  if (table.size() < kNewHeaderSize + count * kNewEntrySize) return std::nullopt;
  Entries entries;
  entries.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t at = kNewHeaderSize + i * kNewEntrySize;
    CacheEntry entry{path_at(table, number_at(table, at + 4)),
                     path_at(table, number_at(table, at + 8))};
    const std::uint32_t low = number_at(table, at + 16);
    const std::uint32_t high = number_at(table, at + 20);
    constexpr std::uint32_t kIsaLevelBits = 0x3ff;
    if ((high & ~kIsaLevelBits) == kNamedHwcaps) {
      entry.hwcaps = hwcaps_name(file, table, low);
      if (entry.hwcaps.empty()) continue;
    } else {
      entry.legacy_hwcaps = low != 0 || high != 0;
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace

std::optional<Entries> parse_ld_cache(std::string_view bytes) {
  if (bytes.starts_with(kNewMagic)) return parse_new(bytes, bytes);
  if (!bytes.starts_with(kOldMagic)) return std::nullopt;

  const std::size_t count = number_at(bytes, kOldCountAt);
  const std::size_t end = kOldHeaderSize + count * kOldEntrySize;
  if (bytes.size() < end) return std::nullopt;
  const std::string_view rest = bytes.substr(std::min(bytes.size(), (end + 7) / 8 * 8));
  if (rest.starts_with(kNewMagic)) return parse_new(bytes, rest);

  const std::string_view strings = bytes.substr(end);
  Entries entries;
  for (std::size_t at = kOldHeaderSize; at < end; at += kOldEntrySize) {
    entries.push_back(
        {path_at(strings, number_at(bytes, at + 4)), path_at(strings, number_at(bytes, at + 8))});
  }
  return entries;
}

}  // namespace cudavet
