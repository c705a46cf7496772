#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "resolver/model/package_version.h"
#include "resolver/model/version.h"
#include "resolver/util/strings.h"

// Requirements and environment markers, as PEP 508 defines them.
namespace cudavet {

// Lower case, with hyphens, per PEP 503.
std::string normalised_name(std::string_view name);

// A PEP 508 requirement: jax[cuda12]>=0.4.30; python_version >= "3.10"
struct Requirement {
  std::string name;  // normalised
  Strings extras;    // normalised
  Specifier specifier;
  std::string marker;
  std::string url;

  static std::optional<Requirement> parse(std::string_view line);
  // Without its marker.
  std::string spelling() const;
};

// The values that an environment marker can test. An empty field is unknown.
struct MarkerFacts {
  std::string platform;  // as the knowledge base names it: linux-x86_64
  MaybeVersion python;
  Strings extras;
};

enum class Truth { no, unknown, yes };

// Evaluates a PEP 508 marker. Returns nullopt if it is malformed.
std::optional<Truth> evaluate_marker(std::string_view marker, const MarkerFacts& facts);

}  // namespace cudavet
