#pragma once

#include <optional>
#include <string_view>

#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/component.h"
#include "resolver/model/hardware.h"

namespace cudavet {

// The products that a name, typed as people type it ("3090", "1080ti", "Titan X"), may stand for.
std::vector<const GpuModel*> gpus_named(const KnowledgeBase& kb, std::string_view typed);

// A Gpu with the properties shared by all of `models`, which must not be empty.
Gpu gpu_among(const std::vector<const GpuModel*>& models, std::string_view typed);

// A name or a compute capability ("sm_86", "8.6"). An ambiguous name gives several capabilities.
std::optional<Gpu> gpu_from_text(const KnowledgeBase& kb, std::string_view typed);
// Like gpu_from_text, for a list: "3090,5090", "A100 and H100".
std::vector<Gpu> gpus_from_text(const KnowledgeBase& kb, std::string_view typed);
std::optional<Gpu> gpu_from_pci_id(const KnowledgeBase& kb, std::string_view pci_id);
MaybeText nearest_gpu_name(const KnowledgeBase& kb, std::string_view typed);

// The ways to get one toolkit or one build of cuDNN without a system's package manager.
struct InstallSources {
  bool has_manifest = false;            // `cudavet install` can fetch it
  const CondaPackage* conda = nullptr;  // this and the next are for Linux on x86-64
  const Download* file = nullptr;       // a runfile or an archive, for `install --from`
  std::string page;                     // where NVIDIA lists its files
};

// Uses the newest release that matches `version`.
InstallSources install_sources(const KnowledgeBase& kb, Component component, const Version& version,
                               const MaybeVersion& built_for);

}  // namespace cudavet
