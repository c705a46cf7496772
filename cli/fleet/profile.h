#pragma once

#include "resolver/fixes/diagnose.h"

namespace cudavet {

// A machine's relevant facts as label and value pairs, from the GPU up the stack.
using Profile = std::vector<std::pair<std::string, std::string>>;

Profile profile_of(const Diagnosis& answer);

// The kernel, search paths and other variables. These alone never put a machine in another group.
Profile surroundings_of(const Setup& setup);

struct Difference {
  std::string what;
  std::string a;  // empty if that machine has no value
  std::string b;
};

std::vector<Difference> differences(const Profile& a, const Profile& b);

}  // namespace cudavet
