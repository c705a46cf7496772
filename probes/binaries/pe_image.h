#pragma once

#include <vector>

#include "probes/binaries/image.h"

namespace cudavet {

inline constexpr std::uint16_t kPeAmd64 = 0x8664;

// A Windows program or DLL. Imports of API sets are omitted, since those are not files.
class PeImage : public Image {
 public:
  // `bytes` must outlive the image. With `is_leaf`, the file's imports are ignored.
  PeImage(std::string_view bytes, const std::string& file_name, bool is_leaf = false);

  const SymbolTable& symbols() override { return table_; }
  std::string_view constants() const override { return section(".rdata"); }
  std::string_view kernel_section() const override { return section(".nv_fatb"); }
  std::string_view section(std::string_view name) const override;
  std::string_view bytes_at(std::uint64_t address, std::uint64_t size) const override;
  std::string property(std::string_view key) const override;

 private:
  struct Section {
    std::string_view name;
    std::uint32_t address;
    std::string_view content;
  };

  class Exports final : public SymbolTable {
   public:
    explicit Exports(const PeImage& image) : image_(image) {}
    std::optional<std::uint64_t> find(const Symbol& wanted) const override;

   private:
    const PeImage& image_;
  };

  std::string read_headers();
  void read_imports();
  void read_delay_imports();
  std::string_view directory(std::size_t index) const;
  std::string_view from(std::uint64_t address) const { return bytes_at(address, UINT64_MAX); }

  std::vector<Section> sections_;
  std::string_view directories_;
  Exports table_{*this};
};

}  // namespace cudavet
