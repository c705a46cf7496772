#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "resolver/util/strings.h"

// A key is written in full: HKLM\SOFTWARE\...
namespace cudavet::registry {

std::optional<std::uint32_t> number(const std::string& key, const std::string& name);
// Returns the value with %VARIABLES% expanded, or empty if there is none.
std::string string(const std::string& key, const std::string& name);
bool has_value(const std::string& key, const std::string& name);
Strings value_names(const std::string& key);
Strings subkeys(const std::string& key);

}  // namespace cudavet::registry
