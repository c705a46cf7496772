#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/commands/output.h"
#include "probes/disk/disk.h"
#include "probes/system/file_system.h"
#include "resolver/knowledge/storage.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

constexpr std::size_t kLargestFile = std::size_t{8} << 20U;

YamlFile read_file(Disk& disk, const std::string& path, const std::string& shown) {
  auto content = disk.read(path, kLargestFile + 1);
  if (!content) throw InputError("--kb: '{}' cannot be read.", shown);
  if (content->size() > kLargestFile)
    throw InputError("--kb: '{}' is larger than the limit of 8 MiB.", shown);
  return {shown, std::move(*content)};
}

void collect(Disk& disk, const std::string& folder, const std::string& shown,
             std::vector<YamlFile>& files) {
  const auto& names = disk.names_in(folder);
  if (!names) throw InputError("--kb: '{}' is not a folder that can be read.", shown);
  for (const std::string& name : *names) {
    const std::string path = path_join(disk.real_path(folder), name);
    if (name.starts_with('.')) continue;
    if (disk.is_plain_folder(path)) {
      collect(disk, path, path_join(shown, name), files);
    } else if (lower(name).ends_with(".yaml") || lower(name).ends_with(".yml")) {
      files.push_back(read_file(disk, path, path_join(shown, name)));
    }
  }
}

}  // namespace

Strings apply_overlays(const Strings& folders, KnowledgeBase& kb) {
  Disk disk;
  for (const std::string& folder : folders) {
    const std::string path = absolute_path(folder);
    std::vector<YamlFile> files;
    if (disk.info(path).is_file()) {
      files.push_back(read_file(disk, path, folder));
    } else {
      collect(disk, path, folder, files);
    }
    if (files.empty()) throw InputError("--kb: '{}' holds no .yaml file.", folder);
    if (Strings faults = read_layer(files, kb); !faults.empty()) return faults;
  }
  return {};
}

KnowledgeBase load_knowledge(const Strings& folders) {
  KnowledgeBase kb = built_in_knowledge_base();
  const Strings faults = apply_overlays(folders, kb);
  if (faults.size() > 1) {
    throw InputError("{} ('cudavet kb validate' lists all {} faults)", faults.front(),
                     faults.size());
  }
  if (!faults.empty()) throw InputError(faults.front());
  return kb;
}

int run_kb_validate(const Options& options) {
  Strings folders = options.kb;
  append(folders, options.operands);
  KnowledgeBase kb = built_in_knowledge_base();
  const Strings faults = folders.empty() ? validate(kb) : apply_overlays(folders, kb);
  std::size_t entries = 0;
  kb.tables([&](const char* /*name*/, const auto& rows) { entries += rows.size(); });

  if (options.format == "json") {
    write_output(options,
                 json_text(Json::object(
                     {{"schema", kSchema}, {"valid", faults.empty()}, {"faults", faults}})));
  } else if (faults.empty()) {
    write_output(options, text("The knowledge base is valid: {} entries from {} sources.\n",
                               entries - kb.sources.rows().size(), kb.sources.rows().size()));
  }
  if (!faults.empty()) throw InputError(join(faults, "\n"));
  return kOk;
}

}  // namespace cudavet
