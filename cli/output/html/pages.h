#pragma once

#include <string>

#include "resolver/util/json.h"

namespace cudavet {

// Each gives one page that needs no other file and no network. Any key may be missing or null.

// `report` is the tree that --json prints.
std::string html_report(const Json& report);
std::string html_matrix(const Json& matrix);

}  // namespace cudavet
