// NVIDIA publishes no layout. This one is as ZLUDA (dark_api/src/fatbin.rs) and
// cuda-fatbin-decompression read it; the bits for the a and f suffixes are those that nvcc 13.0
// sets.

#include "probes/binaries/image.h"
#include "resolver/util/bytes.h"
#include "resolver/util/format.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

constexpr std::uint32_t kMagic = 0xba55ed50;
constexpr std::size_t kContainerHeader = 16;
constexpr std::size_t kEntryHeader = 48;

constexpr std::uint16_t kPtx = 1;
constexpr std::uint16_t kMachineCode = 2;
constexpr std::uint64_t kExactFlag = 0x100000;
constexpr std::uint64_t kFamilyFlag = 0x200000;

// Returns nullopt if the entries are damaged or all of unknown kinds.
std::optional<std::vector<KernelTarget>> read_entries(std::string_view entries) {
  using Scope = KernelTarget::Scope;
  std::vector<KernelTarget> targets;
  bool has_unknown_kind = false;
  while (entries.size() >= kEntryHeader) {
    const auto kind = number_at<std::uint16_t>(entries, 0);
    const std::uint64_t header = number_at<std::uint32_t>(entries, 4);
    const std::uint64_t size = header + number_at<std::uint32_t>(entries, 8);
    if (header < kEntryHeader || size > entries.size()) return std::nullopt;
    const auto sm = number_at<std::uint32_t>(entries, 28);
    const auto flags = number_at<std::uint64_t>(entries, 40);
    if (kind == kPtx || kind == kMachineCode) {
      KernelTarget target{capability_of(sm),
                          (flags & kExactFlag) != 0    ? Scope::exact
                          : (flags & kFamilyFlag) != 0 ? Scope::family
                                                       : Scope::onwards,
                          {}};
      if (kind == kPtx)
        target.ptx =
            Version{number_at<std::uint16_t>(entries, 26), number_at<std::uint16_t>(entries, 24)};
      constexpr std::size_t kMostTargets = 256;
      if (targets.size() == kMostTargets) return std::nullopt;
      add_once(targets, target);
    } else {
      has_unknown_kind = true;
    }
    entries.remove_prefix(size);
  }
  if (targets.empty() && has_unknown_kind) return std::nullopt;
  std::sort(targets.begin(), targets.end());
  return targets;
}

}  // namespace

KernelSets read_fatbins(std::string_view section, const std::function<void()>& after_a_stretch) {
  constexpr unsigned kStretchBits = 23;
  constexpr std::size_t kMostSets = 1024;
  KernelSets sets;
  bool has_unread = false;
  while (section.size() >= kContainerHeader) {
    // Containers are padded with zeros.
    if (section.front() == '\0') {
      section.remove_prefix(std::min(section.find_first_not_of('\0'), section.size()));
      continue;
    }
    const std::size_t header = number_at<std::uint16_t>(section, 6);
    const auto size = number_at<std::uint64_t>(section, 8);
    if (number_at<std::uint32_t>(section, 0) != kMagic || header < kContainerHeader ||
        header > section.size() || size > section.size() - header || sets.size() == kMostSets) {
      return {};
    }
    const auto targets = read_entries(section.substr(header, size));
    has_unread = has_unread || !targets;
    if (targets && !targets->empty()) add_once(sets, *targets);
    const std::size_t stretch = section.size() >> kStretchBits;
    section.remove_prefix(header + size);
    if (after_a_stretch && section.size() >> kStretchBits != stretch) after_a_stretch();
  }
  return has_unread ? KernelSets() : sets;
}

std::string kernels_as_text(const KernelSets& sets) {
  std::string content;
  for (const auto& set : sets) {
    for (const KernelTarget& target : set)
      content += text("{},{},{} ", target.capability, static_cast<int>(target.scope),
                      target.ptx.value_or(Version()));
    content += '\n';
  }
  return content;
}

KernelSets kernels_from_text(std::string_view content) {
  KernelSets sets;
  for (const std::string& line : words(content, "\n")) {
    auto& set = sets.emplace_back();
    for (const std::string& word : words(line)) {
      Strings fields = split(word, ",");
      fields.resize(3);
      set.push_back({Version::parse(fields[0]).value_or(Version()),
                     static_cast<KernelTarget::Scope>(parse_integer(fields[1]).value_or(0)),
                     Version::parse(fields[2])});
    }
  }
  return sets;
}

}  // namespace cudavet
