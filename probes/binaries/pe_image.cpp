#include "probes/binaries/pe_image.h"

#include "resolver/util/bytes.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

constexpr std::size_t kExports = 0;
constexpr std::size_t kImports = 1;
constexpr std::size_t kResources = 2;
constexpr std::size_t kDelayImports = 13;

// Far above what any real file has.
constexpr std::size_t kMostSections = 96;
constexpr std::size_t kMostDlls = 1024;
constexpr std::size_t kMostImports = 200'000;
constexpr std::size_t kLongestName = 4096;

std::string_view name_in(std::string_view bytes) {
  return string_at(bytes.substr(0, kLongestName), 0);
}

bool is_api_set(const std::string& name) {
  return name.starts_with("api-ms-") || name.starts_with("ext-ms-");
}

}  // namespace

PeImage::PeImage(std::string_view bytes, const std::string& file_name, bool is_leaf) {
  bytes_ = bytes;
  info_.fault = read_headers();
  if (!info_.fault.empty()) {
    sections_.clear();
    return;
  }
  info_.soname = lower(file_name);
  info_.has_kernels = !PeImage::kernel_section().empty();
  table_.known = true;
  table_.size = number_at(directory(kExports), 24);
  if (is_leaf) return;
  read_imports();
  read_delay_imports();
}

std::string PeImage::read_headers() {
  constexpr std::size_t kFileHeader = 24;
  constexpr std::size_t kSectionHeader = 40;
  constexpr std::uint16_t kIsDll = 0x2000;
  constexpr std::uint16_t kMagic64 = 0x20b;
  if (!bytes_.starts_with("MZ")) return "it is not a Windows program or DLL";
  const std::string_view header = bytes_from(bytes_, number_at(bytes_, 0x3c));
  if (header.size() < kFileHeader + 2) return "the file is too short";
  if (!header.starts_with(std::string_view("PE\0\0", 4)))
    return "it is not a Windows program or DLL";
  const std::size_t count = number_at<std::uint16_t>(header, 6);
  const std::string_view optional =
      bytes_from(header, kFileHeader, number_at<std::uint16_t>(header, 20));
  const bool is_64_bit = number_at<std::uint16_t>(optional, 0) == kMagic64;
  info_.abi = Abi{number_at<std::uint16_t>(header, 4), is_64_bit};
  info_.is_program = (number_at<std::uint16_t>(header, 22) & kIsDll) == 0;
  const std::size_t directories_at = is_64_bit ? 112 : 96;
  directories_ = bytes_from(optional, directories_at,
                            std::uint64_t{8} * number_at(optional, directories_at - 4));
  if (count > kMostSections) return "it has more sections than the limit of 96";
  for (std::size_t i = 0; i < count; ++i) {
    const std::string_view entry =
        bytes_from(header, kFileHeader + optional.size() + i * kSectionHeader, kSectionHeader);
    const std::uint32_t size = number_at(entry, 16);
    const std::string_view content = bytes_from(bytes_, number_at(entry, 20), size);
    if (entry.size() < kSectionHeader || content.size() < size) return "the file is cut short";
    // The section's virtual size. Bytes beyond it are padding.
    const std::uint32_t used = number_at(entry, 8);
    const std::string_view name = entry.substr(0, 8);
    sections_.push_back({name.substr(0, name.find('\0')), number_at(entry, 12),
                         content.substr(0, used > 0 ? used : size)});
  }
  return {};
}

void PeImage::read_imports() {
  constexpr std::size_t kDescriptor = 20;
  const std::string_view descriptors = directory(kImports);
  std::vector<std::pair<std::size_t, std::uint32_t>> lists;
  for (std::size_t at = 0; at < kMostDlls * kDescriptor && number_at(descriptors, at + 12) != 0;
       at += kDescriptor) {
    const std::string name = lower(name_in(from(number_at(descriptors, at + 12))));
    if (name.empty() || is_api_set(name)) continue;
    add_once(info_.needed, name);
    const std::uint32_t names = number_at(descriptors, at);
    lists.emplace_back(index_of(info_.needed, name),
                       names != 0 ? names : number_at(descriptors, at + 16));
  }
  for (const std::string& name : info_.needed) table_.versions_needed.push_back({name, name});
  const std::size_t width = info_.abi && info_.abi->is_64_bit ? 8 : 4;
  std::size_t seen = 0;
  for (const auto& [dll, address] : lists) {
    const std::string_view entries = from(address);
    for (std::size_t at = 0; ++seen < kMostImports; at += width) {
      const std::uint64_t entry =
          width == 8 ? number_at<std::uint64_t>(entries, at) : number_at(entries, at);
      if (entry == 0) break;
      // The top bit marks an import by ordinal. Otherwise the name follows a two-byte hint.
      const std::string_view name = entry >> (8 * width - 1) != 0 ? "" : name_in(from(entry + 2));
      if (!name.empty()) table_.imports.push_back({.name = name, .version = info_.needed[dll]});
    }
  }
}

void PeImage::read_delay_imports() {
  constexpr std::size_t kDescriptor = 32;
  const std::string_view descriptors = directory(kDelayImports);
  for (std::size_t at = 0; at < kMostDlls * kDescriptor && number_at(descriptors, at + 4) != 0;
       at += kDescriptor) {
    const std::string name = lower(name_in(from(number_at(descriptors, at + 4))));
    if (!name.empty() && !is_api_set(name)) add_once(info_.delayed, name);
  }
}

// A binary search: the Windows loader also assumes that export names are sorted.
std::optional<std::uint64_t> PeImage::Exports::find(const Symbol& wanted) const {
  if (!wanted.version.empty() && wanted.version != image_.info_.soname) return std::nullopt;
  const std::string_view exports = image_.directory(kExports);
  const std::string_view names = image_.from(number_at(exports, 32));
  for (std::size_t low = 0, high = std::min(size, names.size() / 4); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::string_view name = name_in(image_.from(number_at(names, 4 * middle)));
    if (name == wanted.name) {
      const std::uint64_t index =
          number_at<std::uint16_t>(image_.from(number_at(exports, 36)), 2 * middle);
      return number_at(image_.from(number_at(exports, 28)), 4 * index);
    }
    if (name < wanted.name) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::nullopt;
}

std::string_view PeImage::directory(std::size_t index) const {
  const std::uint32_t address = number_at(directories_, 8 * index);
  return address == 0 ? std::string_view() : from(address);
}

std::string_view PeImage::section(std::string_view name) const {
  const Section* found = find_by(sections_, &Section::name, name);
  return found ? found->content : std::string_view();
}

std::string_view PeImage::bytes_at(std::uint64_t address, std::uint64_t size) const {
  for (const Section& one : sections_) {
    if (address >= one.address && address - one.address < one.content.size())
      return one.content.substr(address - one.address, size);
  }
  return {};
}

// Resources form a tree of type, name and language. In the version resource, keys and values are
// UTF-16, with padding between them.
std::string PeImage::property(std::string_view key) const {
  constexpr std::uint32_t kVersionType = 16;
  constexpr std::uint32_t kOffsetBits = 0x7fffffff;
  constexpr std::size_t kFirstEntry = 16;
  const std::string_view tree = directory(kResources);
  const std::size_t types =
      std::size_t{number_at<std::uint16_t>(tree, 12)} + number_at<std::uint16_t>(tree, 14);
  std::uint64_t at = kFirstEntry;
  while (at < kFirstEntry + 8 * types && number_at(tree, at) != kVersionType) at += 8;
  if (at == kFirstEntry + 8 * types) return {};
  for (int level = 0; level < 2; ++level)
    at = (number_at(tree, at + 4) & kOffsetBits) + kFirstEntry;
  const std::uint64_t leaf = number_at(tree, at + 4);
  const std::string_view resource = bytes_at(number_at(tree, leaf), number_at(tree, leaf + 4));
  std::string wide_key;
  for (const char c : key) (wide_key += c) += '\0';
  const std::size_t found = resource.find(wide_key.append(2, '\0'));
  std::string value;
  if (found == std::string_view::npos) return value;
  for (at = (found + wide_key.size() + 3) / 4 * 4; value.size() < kLongestName; at += 2) {
    const auto unit = number_at<std::uint16_t>(resource, at);
    if (unit == 0) break;
    value += unit < 0x80 ? static_cast<char>(unit) : '?';
  }
  return value;
}

}  // namespace cudavet
