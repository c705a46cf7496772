#include "probes/host/system.h"

#include "probes/system/file_system.h"
#include "resolver/util/json.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

// export NAME="value", or export NAME="${NAME:-"value"}"
Strings exported_in(const std::string& script) {
  Strings settings;
  for (const std::string& line : words(script, "\n")) {
    const std::size_t equals = line.find('=');
    if (!line.starts_with("export ") || equals == std::string::npos) continue;
    const std::string name = line.substr(7, equals - 7);
    std::string value = replace_all(line.substr(equals + 1), "\"", "");
    if (const std::string unless_set = "${" + name + ":-";
        value.starts_with(unless_set) && value.ends_with('}'))
      value = value.substr(unless_set.size(), value.size() - unless_set.size() - 1);
    settings.push_back(join({name, value}, "="));
  }
  return settings;
}

}  // namespace

std::string field_in(std::string_view content, std::string_view key, char separator) {
  for (const std::string& line : words(content, "\n")) {
    const std::size_t at = line.find(separator);
    if (at == std::string::npos || trim(std::string_view(line).substr(0, at)) != key) continue;
    return replace_all(std::string(trim(std::string_view(line).substr(at + 1))), "\"", "");
  }
  return {};
}

std::string path_inside(Disk& disk, const LoaderConfig& loader, const std::string& typed) {
  if (disk.is_sysroot()) {
    // Resolve only the parent on the host: a final symlink may be absolute within the sysroot.
    std::error_code error;
    const std::string trimmed = without_trailing_slashes(typed);
    const std::string outside = path_join(
        fs::weakly_canonical(fs::absolute(as_path(parent_of(trimmed)), error), error).string(),
        name_of(trimmed));
    if (lies_under(outside, disk.root()))
      return "/" + outside.substr(std::min(outside.size(), disk.root().size() + 1));
    if (lies_under(typed, disk.root())) return typed.substr(disk.root().size());
  }
  return loader.absolute(typed);
}

std::string find_program(const ProbeContext& context, const std::string& name) {
  for (const std::string& folder : path_entries(context.options.environment, "PATH")) {
    std::string path = path_join(folder, context.loader.program_file(name));
    if (context.disk.info(path).is_executable()) return path;
  }
  return {};
}

std::string find_conda(const ProbeContext& context) {
  for (const char* tool : {"micromamba", "mamba", "conda"}) {
    if (!find_program(context, tool).empty()) return tool;
  }
  return {};
}

std::optional<Variables> variables_of_image(Disk& disk) {
  if (!disk.is_sysroot()) return std::nullopt;
  const JsonInput bundle = JsonInput::parse(
      Disk().content(path_join(parent_of(disk.root()), "config.json")), nullptr, false);
  const bool is_its_root = member_at(member_at(bundle, "root"), "path") == name_of(disk.root());
  Strings settings = is_its_root ? texts_at(member_at(bundle, "process"), "env") : Strings();
  if (settings.empty())
    settings = exported_in(disk.content("/.singularity.d/env/10-docker2singularity.sh"));
  if (settings.empty()) return std::nullopt;
  Variables variables;
  for (auto setting = settings.rbegin(); setting != settings.rend(); ++setting)
    add_setting(*setting, variables);
  return variables;
}

}  // namespace cudavet
