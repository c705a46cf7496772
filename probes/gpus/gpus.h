#pragma once

#include "probes/host/context.h"

namespace cudavet {

struct DriverAnswers {
  Fact<DriverCall> call;
  Fact<Version> nvml_version;
  std::vector<Gpu> nvml_gpus;  // all that this process may use
  std::vector<Gpu> cuda_gpus;  // those that CUDA_VISIBLE_DEVICES leaves
};

// Has children open libcuda and NVML under the user's own variables, as any program would.
void ask_driver(const ProbeContext& context, Inventory& inventory, Jobs& jobs,
                DriverAnswers& answers);

// Whether the system alone tells the driver's version and what each GPU is.
bool kernel_tells_all(const ProbeContext& context);

// Whether the system shows any sign of an NVIDIA GPU.
bool may_have_gpu(const ProbeContext& context);

// Sets the GPUs, their device nodes and the kernel's side of the driver. It joins what the system,
// NVML and the driver API say, so that a GPU shows even when its driver is broken.
void probe_devices(const ProbeContext& context, const DriverAnswers& driver, Snapshot& snapshot);

Gpu gpu_with_pci_id(const KnowledgeBase& kb, const std::string& id);

// Adds what a running driver says. A later source knows better than an earlier one.
void merge_gpus(const KnowledgeBase& kb, const std::vector<Gpu>& source, std::vector<Gpu>& gpus);

// `offered` are those that libcuda lists, which heeds CUDA_VISIBLE_DEVICES where NVML does not.
void mark_hidden_gpus(const std::vector<Gpu>& offered, std::vector<Gpu>& gpus);

// Whether NVIDIA's module is loaded, and if not, what may be keeping it out. Needs the GPUs.
void probe_kernel_module(const ProbeContext& context, Snapshot& snapshot);

}  // namespace cudavet
