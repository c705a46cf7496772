#pragma once

#include <compare>
#include <string>
#include <vector>

#include "resolver/model/version.h"

namespace cudavet {

// 86 is 8.6.
inline Version capability_of(std::uint32_t sm) { return {sm / 10, sm % 10}; }

// One architecture that a file has kernels for, as machine code or PTX.
struct KernelTarget {
  enum class Scope { onwards, family, exact };  // sm_90, sm_100f, sm_90a

  Version capability;
  Scope scope = Scope::onwards;
  MaybeVersion ptx;  // set for PTX: its ISA version

  // "sm_90a", "compute_80"
  std::string spelling() const;
  // Whether the GPU can run this target, assuming that the driver can compile any PTX.
  bool suits(const Version& gpu) const;

  bool operator==(const KernelTarget&) const = default;
  std::strong_ordering operator<=>(const KernelTarget& other) const;
};

// Targets as nvcc names them: "sm_80 sm_90a compute_90". Their PTX version is left at zero.
struct TargetList {
  std::vector<KernelTarget> targets;

  static constexpr const char* kExample = R"(targets such as "sm_80 compute_90")";
  static std::optional<TargetList> parse(std::string_view spelling);
  std::string str() const;
};

// One set of targets per compiled source file; at least one target in each set must run on the GPU.
// Duplicate and empty sets are omitted.
using KernelSets = std::vector<std::vector<KernelTarget>>;

// Every target, in order.
std::vector<KernelTarget> all_targets(const KernelSets& sets);

}  // namespace cudavet
