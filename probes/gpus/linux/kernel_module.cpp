#include "probes/gpus/gpus.h"
#include "probes/host/system.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

constexpr const char* kVersionFile = "/proc/driver/nvidia/version";
constexpr const char* kSysfsVersion = "/sys/module/nvidia/version";

Fact<Version> loaded_version(Disk& disk) {
  const std::string banner = disk.content(kVersionFile);
  for (const std::string& word : words(banner.substr(0, banner.find('\n')))) {
    const MaybeVersion version = Version::parse(word);
    if (version && version->size() > 1) return Fact<Version>::known(*version, kVersionFile);
  }
  if (const auto version = Version::parse(trim(disk.content(kSysfsVersion)))) {
    return Fact<Version>::known(*version, kSysfsVersion);
  }
  if (disk.info(kVersionFile).exists()) return Fact<Version>::failed("it names no version");
  return Fact<Version>::absent();
}

// nvidia.ko, or as distributions rename it: nvidia-current.ko, nvidia-tesla-470.ko, nvidia_390.ko.
bool is_main_module(const std::string& name) {
  if (!name.starts_with("nvidia") || !has(name, ".ko")) return false;
  const Strings parts = words(name.substr(0, name.find(".ko")), "-_");
  return parts.front() == "nvidia" &&
         std::all_of(parts.begin() + 1, parts.end(), [](const std::string& part) {
           return part == "current" || part == "open" || part == "tesla" || part == "legacy" ||
                  is_digit(part.front());
         });
}

std::string module_file(Disk& disk, const std::string& folder) {
  for (const std::string& line : words(disk.content(path_join(folder, "modules.dep")), "\n")) {
    const std::string path = line.substr(0, line.find(':'));
    if (is_main_module(name_of(path))) return path_join(folder, path);
  }
  for (const char* pattern :
       {"*/nvidia*", "*/*/nvidia*", "kernel/nvidia*/*/nvidia*", "kernel/drivers/video/nvidia*"}) {
    for (const std::string& path : disk.glob(path_join(folder, pattern))) {
      if (is_main_module(name_of(path))) return path;
    }
  }
  return {};
}

void look_on_disk(Disk& disk, const std::string& kernel, KernelModule& module) {
  Strings folders = disk.glob("/lib/modules/*");
  if (folders.empty()) folders = disk.glob("/usr/lib/modules/*");
  if (folders.empty() || kernel.empty()) return;
  module.file = Fact<std::string>::absent();
  for (const std::string& folder : folders) {
    const std::string file = module_file(disk, folder);
    if (file.empty()) continue;
    if (name_of(folder) == kernel) {
      module.file = Fact<std::string>::known(file, folder);
    } else {
      module.built_for_other_kernels.push_back(name_of(folder));
    }
  }
}

bool secure_boot_is_on(Disk& disk) {
  // Four bytes of attributes, then the value.
  return any(disk.glob("/sys/firmware/efi/efivars/SecureBoot-*"), [&](const std::string& file) {
    const std::string bytes = disk.content(file);
    return bytes.size() == 5 && bytes.back() == 1;
  });
}

}  // namespace

void probe_kernel_module(const ProbeContext& context, Snapshot& snapshot) {
  Disk& disk = context.disk;
  KernelModule& module = snapshot.module;
  module.version = loaded_version(disk);
  if (!module.version.is(FactState::absent)) return;
  // WSL, Jetson and sandboxed containers can use a GPU with no visible nvidia module.
  const bool works_without = snapshot.gpus && any(*snapshot.gpus, &Gpu::driven);
  if (works_without || snapshot.gpus.is(FactState::unprobed) || snapshot.host.os == Os::wsl) {
    module.version = {};
    return;
  }
  if (!snapshot.gpus) return;

  const std::string loaded = "\n" + disk.content("/proc/modules");
  module.nouveau_loaded =
      has(loaded, "\nnouveau ") || any_with(*snapshot.gpus, &Gpu::bound_to, "nouveau");
  module.secure_boot = secure_boot_is_on(disk);
  module.loads_on_demand = disk.info("/usr/bin/nvidia-modprobe").is_executable();
  module.has_dkms_source = !disk.glob("/usr/src/nvidia*/dkms.conf").empty() ||
                           !disk.glob("/var/lib/dkms/nvidia*").empty();
  look_on_disk(disk, snapshot.host.kernel, module);
}

}  // namespace cudavet
