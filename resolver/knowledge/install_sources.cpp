#include "resolver/knowledge/lookups.h"

namespace cudavet {

InstallSources install_sources(const KnowledgeBase& kb, Component component, const Version& version,
                               const MaybeVersion& built_for) {
  InstallSources sources;
  const auto suits = [&](const Version& build) { return !built_for || build == *built_for; };
  sources.has_manifest = any(kb.manifest_labels(name(component)),
                             [&](const Version& label) { return label.agrees_with(version); });
  for (const CondaPackage& row : kb.conda_packages) {
    if (row.component == (component == Component::compiler ? "gcc" : name(component)) &&
        row.version.agrees_with(version) && (!row.built_for || suits(*row.built_for)))
      sources.conda = &row;
  }
  if (component == Component::cuda) {
    sources.page = "https://developer.nvidia.com/cuda-toolkit-archive";
    for (const CudaRelease& row : kb.cuda_releases) {
      if (row.version.agrees_with(version) && row.installer) sources.file = &*row.installer;
    }
  } else if (component == Component::cudnn) {
    sources.page = "https://developer.nvidia.com/cudnn-archive";
    for (const CudnnBuild& row : kb.cudnn_builds) {
      if (row.version.agrees_with(version) && suits(row.built_for) && row.archive)
        sources.file = &*row.archive;
    }
  }
  return sources;
}

}  // namespace cudavet
