#pragma once

#include "resolver/stack/view.h"
#include "resolver/util/json.h"

// The parts of the JSON report that differ between environments.
namespace cudavet {

// The environment that the top-level keys describe; null for the shell.
const Environment* active_environment(const View& view);

Json facts_value(const View& view, const Environment* environment);
Json loads_value(const View& view, const Environment* environment);
Json environments_value(const View& view);
Json search_path_value(const View& view);

}  // namespace cudavet
