#pragma once

#include <yaml-cpp/yaml.h>

#include "resolver/model/snapshot.h"
#include "resolver/util/json.h"

namespace cudavet::test {

// A scalar is a string, unless it is unquoted and is a whole number, true, false or null.
JsonInput as_json(const YAML::Node& node);

// Builds in memory the machine that a case describes. tests/rules/README.md has the keys. Throws
// for a key or a value that means nothing.
Snapshot machine_of(const JsonInput& description);

void require_keys(const JsonInput& object, const char* allowed);

}  // namespace cudavet::test
