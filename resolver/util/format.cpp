// Debian ships no static fmt, and the program must depend only on glibc at start-up.
#define FMT_HEADER_ONLY
#include "resolver/util/format.h"

#include <fmt/format.h>

namespace cudavet::detail {

std::string format_erased(std::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace cudavet::detail
