#include <array>

#include "probes/gpus/gpus.h"
#include "probes/installs/library_facts.h"
#include "probes/system/windows/registry.h"
#include "probes/system/windows/win32.h"

// Must be included after windows.h.
#include <setupapi.h>

namespace cudavet {
namespace {

constexpr const char* kService = "nvlddmkm";

struct Adapter {
  Gpu gpu;
  MaybeVersion driver;
};

// The installed NVIDIA cards, whichever driver is bound to them.
std::vector<Adapter> on_pci_bus(const KnowledgeBase& kb) {
  const std::unique_ptr<void, decltype(&::SetupDiDestroyDeviceInfoList)> devices(
      ::SetupDiGetClassDevsW(nullptr, L"PCI", nullptr, DIGCF_ALLCLASSES | DIGCF_PRESENT),
      ::SetupDiDestroyDeviceInfoList);
  std::vector<Adapter> adapters;
  SP_DEVINFO_DATA device{.cbSize = sizeof device};
  for (DWORD i = 0; ::SetupDiEnumDeviceInfo(devices.get(), i, &device) != 0; ++i) {
    // For a multi-string property, joins the strings with spaces.
    const auto property = [&](DWORD which) {
      std::array<wchar_t, 2048> value{};
      ::SetupDiGetDeviceRegistryPropertyW(devices.get(), &device, which, nullptr,
                                          reinterpret_cast<BYTE*>(value.data()), sizeof value,
                                          nullptr);
      return join(
          words(lower(win32::narrow({value.data(), value.size()})), std::string_view("\0", 1)),
          " ");
    };
    constexpr std::string_view kNvidia = "ven_10de&dev_";
    const std::string ids = property(SPDRP_HARDWAREID);
    // Class 03 leaves out NVIDIA's audio functions and chipsets.
    if (!has(ids, kNvidia) || !has(ids, "&cc_03")) continue;
    Adapter& adapter = adapters.emplace_back(
        Adapter{gpu_with_pci_id(kb, ids.substr(ids.find(kNvidia) + kNvidia.size(), 4))});
    adapter.gpu.bound_to = property(SPDRP_SERVICE);
    if (adapter.gpu.bound_to == kService)
      adapter.driver = nvidia_driver_version(registry::string(
          R"(HKLM\SYSTEM\CurrentControlSet\Control\Class\)" + property(SPDRP_DRIVER),
          "DriverVersion"));
  }
  return adapters;
}

}  // namespace

bool kernel_tells_all(const ProbeContext& /*context*/) { return false; }

bool may_have_gpu(const ProbeContext& /*context*/) { return true; }

void probe_devices(const ProbeContext& context, const DriverAnswers& driver, Snapshot& snapshot) {
  std::vector<Gpu> gpus;
  merge_gpus(context.kb, driver.nvml_gpus, gpus);
  merge_gpus(context.kb, driver.cuda_gpus, gpus);
  mark_hidden_gpus(driver.cuda_gpus, gpus);
  const bool driver_lists_them = !gpus.empty();
  Fact<Version>& version = snapshot.module.version;
  version = driver.nvml_version ? driver.nvml_version : Fact<Version>();
  const std::vector<Adapter> adapters =
      context.options.isolated ? std::vector<Adapter>() : on_pci_bus(context.kb);
  for (const Adapter& adapter : adapters) {
    if (!driver_lists_them) gpus.push_back(adapter.gpu);
    if (adapter.driver && !version) version = Fact<Version>::known(*adapter.driver, "the registry");
  }
  const bool is_driven = driver_lists_them || any_with(gpus, &Gpu::bound_to, kService);
  if (!gpus.empty() && !is_driven) version = Fact<Version>::absent();
  snapshot.gpus = gpus.empty()
                      ? Fact<std::vector<Gpu>>::absent("no NVIDIA display device on the PCI bus")
                      : Fact<std::vector<Gpu>>::known(gpus, "the device list and the driver");
}

}  // namespace cudavet
