#include <fcntl.h>

#include <cerrno>

#include "probes/gpus/gpus.h"
#include "probes/host/system.h"
#include "probes/system/file_system.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

using Gpus = std::vector<Gpu>;

constexpr const char* kPciDevices = "/sys/bus/pci/devices";

Gpus on_pci_bus(const ProbeContext& context) {
  Gpus gpus;
  for (const std::string& folder : context.disk.glob(path_join(kPciDevices, "*"))) {
    const auto attribute = [&](const char* name) {
      return lower(trim(context.disk.content(path_join(folder, name))));
    };
    // Class 03 leaves out NVIDIA's audio functions, switches and chipsets.
    if (attribute("vendor") != "0x10de" || !attribute("class").starts_with("0x03")) continue;
    const std::string id = replace_all(attribute("device"), "0x", "");
    Gpu gpu = gpu_with_pci_id(context.kb, id);
    gpu.bus_id = name_of(folder);
    gpu.bound_to = name_of(context.disk.link_target(path_join(folder, "driver")));
    gpus.push_back(std::move(gpu));
  }
  return gpus;
}

Gpus in_procfs(Disk& disk) {
  Gpus gpus;
  for (const std::string& file : disk.glob("/proc/driver/nvidia/gpus/*/information")) {
    const std::string content = disk.content(file);
    Gpu gpu{.name = field_in(content, "Model", ':'),
            .bus_id = lower(name_of(parent_of(file))),
            .uuid = field_in(content, "GPU UUID", ':'),
            .driven = true};
    // The driver does not know a GPU's name or UUID until the GPU is initialised.
    if (gpu.name == "Unknown") gpu.name.clear();
    if (has(gpu.uuid, "?")) gpu.uuid.clear();
    gpus.push_back(std::move(gpu));
  }
  return gpus;
}

std::string group_name(Disk& disk, std::uint32_t id) {
  for (const std::string& line : words(disk.content("/etc/group"), "\n")) {
    const Strings fields = split(line, ":");
    if (fields.size() > 2 && fields[2] == std::to_string(id)) return fields[0];
  }
  return {};
}

DeviceNode examine_node(const ProbeContext& context, const std::string& path) {
  const FileInfo& info = context.disk.info(path);
  const std::string group = group_name(context.disk, info.group);
  DeviceNode node{.path = path,
                  .permissions = text("mode {:04o}, group {}", info.mode,
                                      group.empty() ? std::to_string(info.group) : group)};
  // Do not open the node: that would initialise the GPU, and can hang.
  node.usable =
      ::faccessat(AT_FDCWD, context.disk.host_path(path).c_str(), R_OK | W_OK, AT_EACCESS) == 0 ||
      errno == EROFS;
  if ((info.mode & 060U) == 060U && info.group != 0) node.group = group;
  return node;
}

Fact<std::vector<DeviceNode>> probe_device_nodes(const ProbeContext& context) {
  using Nodes = Fact<std::vector<DeviceNode>>;
  if (!context.disk.info("/dev/nvidiactl").exists()) return Nodes::absent();
  std::vector<DeviceNode> nodes;
  for (const std::string& path : context.disk.glob("/dev/nvidia*")) {
    const std::string suffix = name_of(path).substr(std::string_view("nvidia").size());
    if (suffix == "ctl" || suffix == "-uvm" || parse_integer(suffix).value_or(-1) >= 0) {
      nodes.push_back(examine_node(context, path));
    }
  }
  return Nodes::known(std::move(nodes), "/dev");
}

Fact<Gpus> probe_gpus(const ProbeContext& context, const DriverAnswers& driver,
                      const Fact<std::vector<DeviceNode>>& nodes) {
  const bool asks_kernel = !context.options.isolated;
  Gpus gpus = asks_kernel ? on_pci_bus(context) : Gpus();
  // In a container, sysfs and procfs list all the host's GPUs; NVML lists only the container's.
  merge_gpus(context.kb,
             asks_kernel && driver.nvml_gpus.empty() ? in_procfs(context.disk) : driver.nvml_gpus,
             gpus);
  merge_gpus(context.kb, driver.cuda_gpus, gpus);
  mark_hidden_gpus(driver.cuda_gpus, gpus);
  if (asks_kernel && l4t_release(context.disk)) {
    if (gpus.empty()) gpus = {integrated_gpu(context)};
    if (gpus.size() == 1 && gpus.front().product_class.empty())
      gpus.front().product_class = "embedded";
  }
  if (gpus.empty() && nodes) {
    for (const DeviceNode& node : *nodes) {
      if (is_digit(node.path.back()))
        gpus.push_back({.name = "the GPU at " + node.path, .driven = true});
    }
  }
  if (!gpus.empty()) return Fact<Gpus>::known(std::move(gpus), "sysfs, procfs and the driver");
  // An unpacked image has no PCI bus, and Jetson and WSL GPUs do not appear on one.
  const bool could_look = !context.disk.is_sysroot() || context.disk.info(kPciDevices).is_folder();
  if (!could_look || context.disk.info("/etc/nv_tegra_release").exists() ||
      context.disk.info("/usr/lib/wsl/lib/libcuda.so.1").exists())
    return {};
  return Fact<Gpus>::absent("no NVIDIA display device on the PCI bus");
}

}  // namespace

bool kernel_tells_all(const ProbeContext& context) {
  const Gpus gpus = on_pci_bus(context);
  return !context.options.isolated && context.disk.info("/proc/driver/nvidia/version").exists() &&
         !gpus.empty() && all(gpus, [](const Gpu& gpu) { return gpu.capability() != nullptr; });
}

bool may_have_gpu(const ProbeContext& context) {
  const Strings signs{"/proc/driver/nvidia", "/dev/dxg", "/etc/nv_tegra_release"};
  return any(signs, [&](const std::string& path) { return context.disk.info(path).exists(); }) ||
         any(context.disk.glob("/dev/nvidia*"),
             [](const std::string& path) { return is_digit(path.back()); }) ||
         !on_pci_bus(context).empty();
}

void probe_devices(const ProbeContext& context, const DriverAnswers& driver, Snapshot& snapshot) {
  if (!context.options.isolated) snapshot.device_nodes = probe_device_nodes(context);
  snapshot.gpus = probe_gpus(context, driver, snapshot.device_nodes);
  if (!context.options.isolated) probe_kernel_module(context, snapshot);
}

}  // namespace cudavet
