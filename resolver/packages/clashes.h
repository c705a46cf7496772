#pragma once

#include <functional>

#include "resolver/model/request.h"
#include "resolver/packages/candidate.h"

// Why two packages cannot share an environment, whatever the machine.
namespace cudavet {

struct Clash {
  enum class Weight {
    slight,         // it works, with a risk
    two_libraries,  // it works, with two sets of libraries
    mismatched,     // it loads, but part of it may lack the GPU
    unsure,         // pip may refuse it
    fatal,
  };

  Weight weight;
  const char* kind;
  std::function<std::string()> message;  // valid while the two that clash are
};

// The gravest, if there are several.
std::optional<Clash> clash_between(const Candidate& a, const Candidate& b);
// With a requirement of the user's on a package that the plan does not choose.
std::optional<Clash> clash_between(const Candidate& pkg, const PackageRequest& asked);

}  // namespace cudavet
