#pragma once

#include <functional>

#include "resolver/loader/link_map.h"

namespace cudavet {

// A symbol, or a whole symbol version, that one object needs and none in the process defines.
struct Unresolved {
  const LoadedObject* user;
  const LoadedObject* provider;  // the one that should define it, where that can be told
  Symbol symbol;                 // with no name, the version itself is missing
  int others = 0;                // further symbols missing between the same two
};

// The copies of a soname that lie on disk outside the search.
using OtherCopies = std::function<Strings(const std::string& soname)>;

// Checks the objects that `wanted` accepts and whose dependencies were all found. Any object in the
// process may define a symbol. That is wider than the loader's scope, so there are no false alarms.
std::vector<Unresolved> find_unresolved(const LinkMap& map, Files& files,
                                        const std::function<bool(const LoadedObject&)>& wanted,
                                        const OtherCopies& other_copies);

// Whether the library at `path` defines the missing symbol or version.
bool supplies(Files& files, const std::string& path, const Unresolved& gap);

}  // namespace cudavet
