#pragma once

#include <stdexcept>

#include "resolver/util/format.h"

namespace cudavet {

// Bad arguments or input. The message is shown as it is, with exit status 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  template <class... Args>
  explicit InputError(Format<Args...> pattern,
                      const Args&... arguments) requires(sizeof...(Args) > 0)
      : std::runtime_error(text(pattern, arguments...)) {}
};

}  // namespace cudavet
