#include "probes/host/system.h"
#include "probes/installs/installs.h"
#include "resolver/model/variables.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"

namespace cudavet {
namespace {

// The default toolset of each Visual Studio.
Strings installed_compilers(const ProbeContext& context) {
  Disk& disk = context.disk;
  const auto under = [&](const char* variable, const char* pattern) {
    return disk.glob(path_join(context.variable(variable), pattern));
  };
  Strings studios = under("PROGRAMFILES", "Microsoft Visual Studio/*/*");
  append(studios, under("PROGRAMFILES(X86)", "Microsoft Visual Studio/*/*"));
  for (const std::string& state :
       under("PROGRAMDATA", "Microsoft/VisualStudio/Packages/_Instances/*/state.json"))
    studios.push_back(
        text_at(JsonInput::parse(disk.content(state), nullptr, false), "installationPath"));
  Strings paths;
  for (const std::string& studio : studios) {
    const std::string toolset(
        trim(disk.read(path_join(studio, "VC/Auxiliary/Build/Microsoft.VCToolsVersion.default.txt"))
                 .value_or("*")));
    append(paths,
           disk.glob(path_join(studio, text("VC/Tools/MSVC/{}/bin/Hostx64/x64/cl.exe", toolset))));
  }
  return paths;
}

// Reads cl.exe's version resource (19.39.33523.0), or else its folder's name (14.39.33519).
MaybeVersion version_of(Disk& disk, const std::string& path) {
  if (const auto stated = Version::parse_prefix(disk.image(path)->property("FileVersion")))
    return stated->first(2);
  const MaybeVersion toolset = version_after(lower(path), "\\msvc\\");
  if (!toolset || toolset->major_part() != 14) return std::nullopt;
  return msvc_of_toolset(*toolset);
}

}  // namespace

// Runs nothing, because cl.exe starts only in a Developer Command Prompt.
void find_compilers(const ProbeContext& context, Inventory& inventory, Jobs& /*jobs*/) {
  Strings named{"cl", context.variable("NVCC_CCBIN"), context.variable("CUDAHOSTCXX")};
  append(named, compilers_in_nvcc_flags(context.options.environment));
  if (!context.options.isolated) append(named, installed_compilers(context));
  Strings seen;
  for (const std::string& name : named) {
    std::string path = has_folder(name) || name.empty() ? name : find_program(context, name);
    if (context.disk.info(path).is_folder()) path = path_join(path, "cl.exe");
    const FileInfo& file = context.disk.info(path);
    if (!file.is_executable() || lower(name_of(path)) != "cl.exe" || contains(seen, file.real_path))
      continue;
    seen.push_back(file.real_path);
    if (const auto version = version_of(context.disk, path))
      inventory.compilers.push_back({path, "msvc", *version});
  }
}

}  // namespace cudavet
