#pragma once

#include <cstdint>
#include <string>

#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/component.h"
#include "resolver/model/version.h"
#include "resolver/util/strings.h"

namespace cudavet {

// A toolkit or a cuDNN.
struct Product {
  Component kind = Component::cuda;
  MaybeVersion version;    // unknown for a lone archive of a toolkit's component
  MaybeVersion built_for;  // the CUDA that a cuDNN was built for

  // "cuDNN 9.1.0 for CUDA 12"
  std::string str() const {
    return std::string(title(kind)) + (version ? " " + version->str() : "") +
           (built_for ? " for CUDA " + built_for->str() : "");
  }
};

// One archive of a product.
struct Archive {
  Component kind = Component::cuda;
  std::string name;  // cuda_nvcc
  std::string version;
  std::string address;
  std::string sha256;  // empty while it is unknown
  std::uint64_t size = 0;
  std::string licence;    // a URL
  std::string path;       // set once the file is local
  bool is_given = false;  // by --from
};

// What one of NVIDIA's redistrib_LABEL.json files offers for one platform and one CUDA.
struct Manifest {
  std::vector<Archive> archives;
  Strings components;  // every component listed
  Strings platforms;
  Strings variants;  // for this platform: cuda12
};

// With no `cuda`, a component that has several variants is left out. Throws InputError.
Manifest read_manifest(std::string_view content, const std::string& address, Component product,
                       const std::string& platform, const MaybeVersion& cuda);

// Whether `typed` names the component: nvcc and cuda-nvcc name cuda_nvcc, and cublas libcublas.
bool names_component(std::string_view typed, std::string_view component);

// The components in `only` and their dependencies, or the defaults if `only` is empty. Throws
// InputError for a driver component.
std::vector<Archive> choose_components(const Manifest& manifest, const Strings& only,
                                       const KnowledgeBase& kb);

// The manifest's components that `archive` needs in order to be useful.
Strings needs_of(const Archive& archive, const Manifest& manifest, const KnowledgeBase& kb);

}  // namespace cudavet
