#pragma once

#include "probes/installs/installs.h"
#include "probes/installs/owners.h"

// The programs, processes and Python environments whose loading is to be judged.
namespace cudavet {

// Throws InputError for one that the user named and that cannot be read.
std::vector<Environment> find_environments(const ProbeContext& context, const Host& host);

// Adds the folders in which they keep NVIDIA's libraries.
void add_environment_folders(const ProbeContext& context,
                             const std::vector<Environment>& environments, Locations& locations);

// Adds those of NVIDIA's libraries that they reach by an RPATH or a path, wherever they lie.
// Returns the real paths of all that they load or shadow.
Strings add_reached_libraries(const ProbeContext& context, const Variables& variables,
                              Owners& owners, Inventory& inventory);

}  // namespace cudavet
