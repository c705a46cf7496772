#include <map>
#include <set>

#include "cli/installer/file_io.h"
#include "cli/installer/staging.h"
#include "cli/output/script/command.h"
#include "cli/output/script/scripts.h"
#include "cli/output/script/settings.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

using Type = fs::file_type;

// The name of the part that holds cudavet's generated files.
constexpr const char* kOwnPart = "cudavet";

std::map<std::string, std::string> own_files(const std::string& prefix, const Record& record) {
  // Builds may read any of these, and the user's shell may already have them set.
  const Variables usual{{"CUDA_PATH", ""}, {"CUDAToolkit_ROOT", ""}, {"CUDNN_PATH", ""}};
  const Product* toolkit = record.product(Component::cuda);
  const char* libraries = os::kIsWindows ? kWindowsLibraries : "/lib64";
  Settings settings = toolkit ? toolkit_settings(prefix, libraries, usual) : Settings();
  if (record.product(Component::cudnn)) {
    for (Setting& setting : cudnn_settings(prefix, libraries, usual)) {
      if (!toolkit || setting.variable != (os::kIsWindows ? "PATH" : "LD_LIBRARY_PATH"))
        settings.push_back(std::move(setting));
    }
  }
  Strings names = list_of(record.products, &Product::str);
  const auto file = [&](Strings lines, const Strings& body, const char* remark = "#") {
    lines.push_back(text("{} Brings {} into use.", remark, listed(names)));
    append(lines, body);
    return join(lines, "\n") + "\n";
  };
  std::map<std::string, std::string> files{
      {"activate.sh",
       file({"# shellcheck shell=bash", kLiteralsAreMeant}, shell_settings(settings))},
      {"activate.fish", file({}, fish_settings(settings))},
      {"module.lua", file({}, module_settings(settings), "--")}};
  if (os::kIsWindows) files = {{activation_file(), file({}, powershell_settings(settings))}};
  if (toolkit && toolkit->version)
    files["version.json"] = json_text(Json::object(
        {{"cuda", Json::object({{"name", "CUDA SDK"}, {"version", toolkit->version}})}}));
  return files;
}

InstalledPart add_own_files(const std::string& stage, const std::string& prefix,
                            const Record& record) {
  InstalledPart part{kOwnPart};
  for (const auto& [name, content] : own_files(prefix, record)) {
    // A runfile brings a version.json of its own.
    if (type_of(path_join(stage, name)) != Type::not_found) continue;
    write_file(path_join(stage, name), content);
    part.files.push_back(describe_file(stage, name));
  }
  // NVIDIA's archives have lib, and nvcc looks in lib64.
  if (!os::kIsWindows && type_of(stage + "/lib64") == Type::not_found) {
    fs::create_directories(as_path(stage + "/lib"));
    fs::create_directory_symlink("lib", stage + "/lib64");
    part.files.push_back(describe_file(stage, "lib64"));
  }
  return part;
}

// Whether every folder in `path` is real. Behind a symlink, the file would be somewhere else.
bool is_reached_plainly(const std::string& prefix, const std::string& path) {
  for (std::size_t slash = path.find('/'); slash != std::string::npos;
       slash = path.find('/', slash + 1)) {
    if (type_of(path_join(prefix, path.substr(0, slash))) != Type::directory) return false;
  }
  return true;
}

bool is_unchanged(const InstalledFile& file, const std::string& prefix) {
  const std::string path = path_join(prefix, file.path);
  if (type_of(path) != (file.link.empty() ? Type::regular : Type::symlink)) return false;
  if (file.link.empty() && fs::file_size(as_path(path)) != file.size) return false;

  const InstalledFile found = describe_file(prefix, file.path);
  return found.link == file.link && found.crc32 == file.crc32;
}

}  // namespace

const char* activation_file() { return os::kIsWindows ? "activate.ps1" : "activate.sh"; }

InstalledPart describe_part(const Archive& archive, const std::string& folder) {
  InstalledPart part{archive.name, archive.version, archive.sha256};
  walk_tree(folder, [&](const std::string& path, bool is_folder) {
    if (!is_folder) part.files.push_back(describe_file(folder, path));
  });
  return part;
}

bool is_whole(const InstalledPart& part, const std::string& prefix) {
  return all(part.files, [&](const InstalledFile& file) {
    return type_of(path_join(prefix, file.path)) != Type::not_found;
  });
}

bool is_activation_current(const std::string& prefix, const Record& record) {
  constexpr std::size_t kLargest = std::size_t{1} << 20U;
  const InstalledPart* own = record.part(kOwnPart);
  return own && is_whole(*own, prefix) &&
         has(read_file(path_join(prefix, activation_file()), kLargest),
             (os::kIsWindows ? "= " + powershell_word(prefix) : "=" + shell_word(prefix)) + "\n");
}

void finish_stage(const std::string& stage, const std::string& prefix,
                  const std::vector<InstalledPart>& added, Record& record) {
  std::vector<InstalledPart> parts = added;
  parts.push_back(add_own_files(stage, prefix, record));

  std::map<std::string, InstalledFile> ours;
  for (const InstalledPart& part : record.parts) {
    for (const InstalledFile& file : part.files) ours[file.path] = file;
  }
  walk_tree(stage, [&](const std::string& path, bool is_folder) {
    const Type there = type_of(path_join(prefix, path));
    if (there == Type::not_found && is_folder) add_once(record.folders, path);
    if (there == Type::not_found || (is_folder && there == Type::directory)) return;
    const auto own = ours.find(path);
    if (!is_folder && own != ours.end() && is_unchanged(own->second, prefix)) return;
    throw InputError(
        "'{}' is in the way: {}. Move it, or choose another --prefix. Nothing was installed.",
        path_join(prefix, path),
        own == ours.end() ? "cudavet did not install it" : "it is not as this install needs it");
  });

  // Each file belongs to the last part that installed it.
  for (InstalledPart& part : parts) {
    std::set<std::string> paths;
    for (const InstalledFile& file : part.files) paths.insert(file.path);
    for (InstalledPart& earlier : record.parts) {
      std::erase_if(earlier.files,
                    [&](const InstalledFile& file) { return paths.contains(file.path); });
      if (earlier.name == part.name) append(part.files, earlier.files);
    }
    std::erase_if(record.parts,
                  [&](const InstalledPart& earlier) { return earlier.name == part.name; });
    record.parts.push_back(std::move(part));
  }
  write_file(path_join(stage, kRecordFile), record_text(record));
}

Removal remove_install(const std::string& prefix, const Record& record, bool dry_run) {
  Removal removal;
  const auto erase = [&](const std::string& path) {
    if (!dry_run && !os::unlink(path_join(prefix, path)))
      fail_to("remove", path_join(prefix, path));
  };
  // Remove the activation scripts first, so that a partial removal never looks like an install.
  for (auto part = record.parts.rbegin(); part != record.parts.rend(); ++part) {
    for (const InstalledFile& file : part->files) {
      if (!is_reached_plainly(prefix, file.path) ||
          type_of(path_join(prefix, file.path)) == Type::not_found)
        continue;
      if (!is_unchanged(file, prefix)) {
        removal.kept.push_back(file.path);
        continue;
      }
      erase(file.path);
      ++removal.files;
      removal.bytes += file.size;
    }
  }
  if (dry_run) return removal;
  Strings folders = record.folders;
  std::sort(folders.rbegin(), folders.rend());
  for (const std::string& folder : folders) {
    if (is_reached_plainly(prefix, folder)) os::rmdir(path_join(prefix, folder));
  }
  erase(kRecordFile);
  if (record.made_prefix) os::rmdir(prefix);
  return removal;
}

}  // namespace cudavet
