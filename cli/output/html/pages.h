#pragma once

#include <string>

#include "resolver/util/json.h"

namespace cudavet {

// Each returns a self-contained page that needs no network. Any JSON key may be missing or null.

// `report` is the tree that --json prints.
std::string html_report(const Json& report);
std::string html_matrix(const Json& matrix);

}  // namespace cudavet
