#include "cli/installer/record.h"

#include <zlib.h>

#include "cli/installer/file_io.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

constexpr int kFormat = 1;
constexpr std::size_t kLargestRecord = std::size_t{64} << 20U;

bool stays_inside(const std::string& path) { return all(split(path, "/"), os::is_plain_name); }

std::uint64_t number_in(const JsonInput& node, const char* key) {
  return static_cast<std::uint64_t>(number_at_key(node, key));
}

Json file_value(const InstalledFile& file) {
  if (!file.link.empty()) return Json::object({{"path", file.path}, {"link", file.link}});
  return Json::object({{"path", file.path}, {"size", file.size}, {"crc32", file.crc32}});
}

}  // namespace

const Product* Record::product(Component kind) const {
  return find_by(products, &Product::kind, kind);
}

const InstalledPart* Record::part(std::string_view name) const {
  return find_by(parts, &InstalledPart::name, name);
}

std::optional<Record> read_record(const std::string& prefix) {
  const std::string path = path_join(prefix, kRecordFile);
  if (type_of(path) == fs::file_type::not_found) return std::nullopt;
  const auto refuse = [&](const std::string& reason) {
    throw InputError("the install record '{}' cannot be used: {}. Nothing was changed.", path,
                     reason);
  };
  const JsonInput document = parse_json(read_file(path, kLargestRecord), refuse);
  const std::uint64_t format = number_in(document, "format");
  if (format > kFormat) refuse(text("it has format {}, from a later cudavet", format));
  if (format == 0 || !document.contains("parts")) refuse("it lacks its format or its parts");
  const auto checked = [&](const std::string& relative) {
    if (!stays_inside(relative)) refuse(text("'{}' is not inside the prefix", relative));
    return relative;
  };

  Record record{text_at(document, "platform"), flag_at(document, "made_prefix")};
  for (const JsonInput& product : member_at(document, "products")) {
    record.products.push_back(
        {text_at(product, "name") == "cudnn" ? Component::cudnn : Component::cuda,
         Version::parse(text_at(product, "version")),
         Version::parse(text_at(product, "built_for"))});
  }
  for (const JsonInput& node : member_at(document, "parts")) {
    InstalledPart& part = record.parts.emplace_back(
        InstalledPart{text_at(node, "name"), text_at(node, "version"), text_at(node, "sha256")});
    for (const JsonInput& file : member_at(node, "files"))
      part.files.push_back({checked(text_at(file, "path")), text_at(file, "link"),
                            number_in(file, "size"), number_in(file, "crc32")});
  }
  record.folders = list_of(texts_at(document, "folders"), checked);
  return record;
}

std::string record_text(const Record& record) {
  return json_text(
      Json::object({{"format", kFormat},
                    {"platform", record.platform},
                    {"made_prefix", record.made_prefix},
                    {"products", each(record.products,
                                      [](const Product& product) {
                                        return Json::object({{"name", name(product.kind)},
                                                             {"version", product.version},
                                                             {"built_for", product.built_for}});
                                      })},
                    {"parts", each(record.parts,
                                   [](const InstalledPart& part) {
                                     return Json::object({{"name", part.name},
                                                          {"version", part.version},
                                                          {"sha256", part.sha256},
                                                          {"files", each(part.files, file_value)}});
                                   })},
                    {"folders", record.folders}}));
}

InstalledFile describe_file(const std::string& root, const std::string& path) {
  const std::string whole = path_join(root, path);
  InstalledFile file{path};
  if (type_of(whole) == fs::file_type::symlink) {
    file.link = fs::read_symlink(as_path(whole)).string();
    return file;
  }
  read_blocks(whole, [&](std::string_view block) {
    file.size += block.size();
    file.crc32 =
        ::crc32(static_cast<uLong>(file.crc32), reinterpret_cast<const Bytef*>(block.data()),
                static_cast<uInt>(block.size()));
  });
  return file;
}

}  // namespace cudavet
