#pragma once

#include "resolver/stack/view.h"
#include "resolver/util/json.h"

namespace cudavet {

// Each toolkit against each GPU, driver branch and cuDNN, as the rules judge the pair, with the
// machine's own rows and columns marked.
Json matrix_grids(const View& view);

}  // namespace cudavet
