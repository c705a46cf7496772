#pragma once

#include "resolver/model/hardware.h"
#include "resolver/model/requirement.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/setup.h"

// An unpacked image, judged for a host that the flags describe.
namespace cudavet {

inline constexpr const char* kCapabilities = "NVIDIA_DRIVER_CAPABILITIES";
inline constexpr const char* kCompatFolder = "/usr/local/cuda/compat";

// The forward-compatibility library that the container toolkit would put before the host's, or
// null.
const Library* compat_in_image(const Setup& setup);
// Whether that can work on this driver and these GPUs.
bool compat_serves(const Setup& setup, const Library& compat);

// The same library, if it would fail on one of the host's GPUs.
const Library* compat_in_the_way(const Setup& setup);

// This also judges a container that runs.
bool lacks_compute_capability(const Setup& setup);

struct ContainerHost {
  MaybeVersion cuda;  // the newest that its driver runs in full
  MaybeVersion driver;
  const Gpu* gpu = nullptr;
};

// Evaluates the value of an NVIDIA_REQUIRE_ variable as NVIDIA's container runtime does: a space is
// "or", and a comma "and". A GPU's brand cannot be told from its name, only that a GeForce is no
// Tesla.
Truth meets_requirement(std::string_view expression, const ContainerHost& host);

}  // namespace cudavet
