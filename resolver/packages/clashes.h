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
  std::function<std::string()> message;  // valid only while both operands are alive
};

// The most serious clash, if there are several.
std::optional<Clash> clash_between(const Candidate& a, const Candidate& b);
// A clash with the user's requirement on a package that the plan does not choose.
std::optional<Clash> clash_between(const Candidate& pkg, const PackageRequest& asked);

}  // namespace cudavet
