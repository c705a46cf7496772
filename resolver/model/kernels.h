#pragma once

#include <compare>
#include <string>
#include <vector>

#include "resolver/model/version.h"

namespace cudavet {

// 86 is 8.6.
inline Version capability_of(std::uint32_t sm) { return {sm / 10, sm % 10}; }

// One form in which a file carries its kernels.
struct KernelTarget {
  enum class Scope { onwards, family, exact };  // sm_90, sm_100f, sm_90a

  Version capability;
  Scope scope = Scope::onwards;
  MaybeVersion ptx;  // set for PTX: its ISA version

  // "sm_90a", "compute_80"
  std::string spelling() const;
  // Whether the GPU could run it, if the driver can compile it.
  bool suits(const Version& gpu) const;

  bool operator==(const KernelTarget&) const = default;
  std::strong_ordering operator<=>(const KernelTarget& other) const;
};

// Targets as nvcc names them: "sm_80 sm_90a compute_90". The version of their PTX is left at zero.
struct TargetList {
  std::vector<KernelTarget> targets;

  static constexpr const char* kExample = R"(targets such as "sm_80 compute_90")";
  static std::optional<TargetList> parse(std::string_view spelling);
  std::string str() const;
};

// Each compiled source file has a set of targets of its own, of which one must run. Equal sets are
// listed once, and empty ones not at all.
using KernelSets = std::vector<std::vector<KernelTarget>>;

// Every target, in order.
std::vector<KernelTarget> all_targets(const KernelSets& sets);

}  // namespace cudavet
