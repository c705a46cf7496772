#pragma once

#include <elf.h>

#include <cstring>
#include <map>

#include "probes/binaries/image.h"
#include "resolver/util/bytes.h"
#include "resolver/util/strings.h"

namespace cudavet {

// Returns nullopt if the record runs past the end of `bytes`.
template <class Record>
std::optional<Record> record_at(std::string_view bytes, std::uint64_t offset) {
  if (bytes_from(bytes, offset).size() < sizeof(Record)) return std::nullopt;
  Record record;
  std::memcpy(&record, bytes.data() + offset, sizeof record);
  return record;
}

struct ElfSection {
  std::string_view name;
  std::uint32_t type = 0;
  std::string_view content;
  std::string_view strings;  // the section that sh_link names
  std::size_t count = 0;     // sh_info
};

// Looks symbols up as the loader does, through the file's own hash table: a large library has
// hundreds of thousands, and few are asked for. `Entry` is Elf32_Sym or Elf64_Sym.
template <class Entry>
class ElfSymbols final : public SymbolTable {
 public:
  explicit ElfSymbols(const std::vector<ElfSection>& sections) {
    const auto section = [&](std::uint32_t type) {
      const ElfSection* found = find_by(sections, &ElfSection::type, type);
      return found ? *found : ElfSection();
    };
    symbols_ = section(SHT_DYNSYM);
    versions_ = section(SHT_GNU_versym).content;
    hashes_ = section(SHT_GNU_HASH).content;
    if (word(0) == 0 || word(2) == 0) hashes_ = {};
    size = symbols_.content.size() / sizeof(Entry);
    known = size > 0;
    read_defined_versions(section(SHT_GNU_verdef));
    read_needed_versions(section(SHT_GNU_verneed));
    for (std::size_t i = 1; i < size; ++i) {
      const Entry entry = entry_at(i);
      const unsigned binding = ELF64_ST_BIND(entry.st_info);
      if (binding == STB_LOCAL) continue;
      if (entry.st_shndx == SHN_UNDEF) {
        imports.push_back(
            {.name = name_of(entry), .version = version_of(i), .weak = binding == STB_WEAK});
      } else if (hashes_.empty()) {
        unhashed_.emplace(name_of(entry), i);
      }
    }
  }

  std::optional<std::uint64_t> find(const Symbol& wanted) const override {
    if (hashes_.empty()) {
      const auto [first, last] = unhashed_.equal_range(wanted.name);
      for (auto place = first; place != last; ++place) {
        if (const auto address = match(place->second, wanted)) return address;
      }
      return std::nullopt;
    }
    constexpr std::size_t kWordBits = 8 * sizeof(Entry::st_value);
    const std::size_t buckets = 4 + word(2) * (kWordBits / 32);
    const std::size_t chains = buckets + word(0);
    const std::size_t bit = wanted.hash % kWordBits;
    const std::size_t filter = 4 + wanted.hash / kWordBits % word(2) * (kWordBits / 32) + bit / 32;
    if ((word(filter) >> (bit % 32) & 1U) == 0) return std::nullopt;
    for (std::size_t i = word(buckets + wanted.hash % word(0)); i >= word(1) && i > 0 && i < size;
         ++i) {
      const std::uint32_t link = word(chains + i - word(1));
      if ((link | 1U) == (wanted.hash | 1U)) {
        if (const auto address = match(i, wanted)) return address;
      }
      if ((link & 1U) != 0) break;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kMostVersions = 0x7fff;

  std::uint32_t word(std::size_t index) const { return number_at(hashes_, 4 * index); }
  Entry entry_at(std::size_t index) const {
    return record_at<Entry>(symbols_.content, index * sizeof(Entry)).value_or(Entry{});
  }
  std::string_view name_of(const Entry& entry) const {
    return string_at(symbols_.strings, entry.st_name);
  }

  std::string_view version_of(std::size_t index) const {
    const auto name =
        version_names_.find(number_at<std::uint16_t>(versions_, 2 * index) & kMostVersions);
    return name == version_names_.end() ? "" : name->second;
  }

  // Symbol versions are compared only if both the reference and the definition have one.
  std::optional<std::uint64_t> match(std::size_t index, const Symbol& wanted) const {
    const Entry entry = entry_at(index);
    if (entry.st_shndx == SHN_UNDEF || name_of(entry) != wanted.name) return std::nullopt;
    const std::string_view version = version_of(index);
    if (!wanted.version.empty() && !version.empty() && version != wanted.version)
      return std::nullopt;
    return entry.st_value;
  }

  // Version records have the same layout in 32-bit and 64-bit ELF.
  void read_defined_versions(const ElfSection& table) {
    for (std::size_t i = 0, at = 0; i < std::min(table.count, kMostVersions); ++i) {
      const auto definition = record_at<Elf64_Verdef>(table.content, at);
      const auto name = definition
                            ? record_at<Elf64_Verdaux>(table.content, at + definition->vd_aux)
                            : std::nullopt;
      if (!name) return;
      versions_defined.push_back(string_at(table.strings, name->vda_name));
      if ((definition->vd_flags & VER_FLG_BASE) == 0)
        version_names_[definition->vd_ndx] = versions_defined.back();
      if (definition->vd_next == 0) return;
      at += definition->vd_next;
    }
  }

  void read_needed_versions(const ElfSection& table) {
    std::size_t total = 0;
    for (std::size_t i = 0, offset = 0; i < std::min(table.count, kMostVersions); ++i) {
      const auto need = record_at<Elf64_Verneed>(table.content, offset);
      if (!need) return;
      for (std::size_t j = 0, at = offset + need->vn_aux;
           j < need->vn_cnt && ++total < kMostVersions; ++j) {
        const auto version = record_at<Elf64_Vernaux>(table.content, at);
        if (!version) return;
        const std::string_view name = string_at(table.strings, version->vna_name);
        version_names_[version->vna_other & kMostVersions] = name;
        if ((version->vna_flags & VER_FLG_WEAK) == 0)
          versions_needed.push_back({string_at(table.strings, need->vn_file), name});
        at += version->vna_next;
      }
      if (need->vn_next == 0) return;
      offset += need->vn_next;
    }
  }

  ElfSection symbols_;
  std::string_view versions_;
  std::string_view
      hashes_;  // words: buckets, first hashed symbol, filter size, shift, then the tables
  std::map<std::size_t, std::string_view> version_names_;
  std::unordered_multimap<std::string_view, std::size_t> unhashed_;
};

}  // namespace cudavet
