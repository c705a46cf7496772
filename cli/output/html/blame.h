#pragma once

#include "resolver/util/json.h"

namespace cudavet {

enum class StackLayer { gpu, driver, cuda, cudnn, compiler, python, frameworks, none };

struct LayerBlame {
  StackLayer layer = StackLayer::none;
  StackLayer against = StackLayer::none;  // what it does not fit
};

// Where in the stack a finding lies.
LayerBlame layer_blame(const Json& finding);

}  // namespace cudavet
