#pragma once

#include "resolver/fixes/diagnose.h"

namespace cudavet {

// What matters of a machine, as pairs of a label and a value, from the GPU upwards.
using Profile = std::vector<std::pair<std::string, std::string>>;

Profile profile_of(const Diagnosis& answer);

// The kernel, the search paths and the other variables. Alone, they make no machine another kind.
Profile surroundings_of(const Setup& setup);

struct Difference {
  std::string what;
  std::string a;  // empty where it has none
  std::string b;
};

std::vector<Difference> differences(const Profile& a, const Profile& b);

}  // namespace cudavet
