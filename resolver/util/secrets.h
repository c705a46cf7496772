#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "resolver/util/pattern.h"

namespace cudavet {

// Replaces a password or a token.
inline constexpr std::string_view kMask = "****";

// Masks credentials in URLs, the values of settings such as HF_TOKEN=..., and tokens with a known
// prefix. A ${VARIABLE} reference is not a secret and is kept.
std::string without_secrets(std::string_view content);

// Each scheme://... up to the next space or quote.
std::vector<Span> addresses_in(std::string_view content);

}  // namespace cudavet
