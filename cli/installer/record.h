#pragma once

#include <optional>
#include <vector>

#include "cli/installer/manifest.h"
#include "resolver/util/strings.h"

namespace cudavet {

inline constexpr const char* kRecordFile = ".cudavet-install.json";

struct InstalledFile {
  std::string path;  // within the prefix
  std::string link;  // the target, if it is a symlink
  std::uint64_t size = 0;
  std::uint64_t crc32 = 0;
};

struct InstalledPart {
  std::string name;
  std::string version;
  std::string sha256;
  std::vector<InstalledFile> files;
};

// What `install` has put into one prefix.
struct Record {
  std::string platform;
  bool made_prefix = false;
  std::vector<Product> products;
  std::vector<InstalledPart> parts;
  Strings folders;  // created by the install

  const Product* product(Component kind) const;
  const InstalledPart* part(std::string_view name) const;
};

// Returns nullopt if the prefix has no record. Throws InputError if the record is damaged or from a
// newer cudavet.
std::optional<Record> read_record(const std::string& prefix);
std::string record_text(const Record& record);

// Reads the file or the link. Throws InputError.
InstalledFile describe_file(const std::string& root, const std::string& path);

}  // namespace cudavet
