#pragma once

#include "resolver/util/json.h"

namespace cudavet {

// The JSON Schema of a saved snapshot, from the same list of keys as its writer and its reader.
Json snapshot_schema();

}  // namespace cudavet
