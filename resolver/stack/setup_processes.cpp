#include "resolver/stack/remedies.h"
#include "resolver/stack/setup.h"
#include "resolver/stack/wording.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

std::optional<LibraryLoad> first_of(const std::vector<LibraryLoad>& loads) {
  return loads.empty() ? std::nullopt : std::optional(loads.front());
}

bool belongs_to_framework(const Setup& setup, const Process& process, const Unresolved& gap) {
  if (gap.provider || !gap.symbol.name.starts_with("_Z")) return false;
  return any(setup.kb.frameworks, [&](const FrameworkRow& row) {
    return row.extensions_link && process.map->loaded_as(*row.extensions_link) &&
           any(row.namespaces, [&](const std::string& space) {
             return has(gap.symbol.name, text("{}{}", space.size(), space));
           });
  });
}

}  // namespace

std::vector<LibraryLoad> Setup::versioned_libraries(const Process& process,
                                                    std::string_view component,
                                                    bool only_parts) const {
  std::vector<LibraryLoad> found;
  for (const Load& load : process.map->loads()) {
    const Library* library = library_of(&load);
    if (library && !library->claims.empty() &&
        (component.empty() || library->component == component) && (library->is_part || !only_parts))
      found.push_back({&process, &load, library});
  }
  return found;
}

std::optional<LibraryLoad> runtime_in(const Setup& setup, const Process& process) {
  return first_of(setup.versioned_libraries(process, "cudart"));
}

std::optional<LibraryLoad> cudnn_in(const Setup& setup, const Process& process) {
  const std::vector<LibraryLoad> parts = setup.versioned_libraries(process, "cudnn", true);
  const bool agree = all(parts, [&](const LibraryLoad& one) {
    return one.library->version()->first(3).agrees_with(*parts.front().library->version());
  });
  return agree ? first_of(parts.empty() ? setup.versioned_libraries(process, "cudnn") : parts)
               : std::nullopt;
}

std::vector<SymbolGap> find_symbol_gaps(const Setup& setup) {
  std::vector<SymbolGap> gaps;
  const auto other_copies = [&](const std::string& soname) {
    return copies_on_disk(setup, soname, "/");
  };
  for (const Process& process : setup.processes) {
    if (process.is(Environment::Kind::process)) continue;
    const auto wanted = [&](const LoadedObject& object) {
      if (contains(setup.snapshot.rebuilt, object.real_path)) return false;
      if (process.extension) return contains(process.extension->files, object.path);
      return !process.is_shell() || setup.inventory.library_at(object.real_path) != nullptr;
    };
    for (const Unresolved& gap :
         find_unresolved(*process.map, *setup.snapshot.files, wanted, other_copies)) {
      gaps.push_back({&process, gap, belongs_to_framework(setup, process, gap)});
    }
  }
  return gaps;
}

std::string describe(const Unresolved& gap) {
  if (gap.symbol.name.empty()) return text("version {}", gap.symbol.version);
  return text("the symbol {}{}", gap.symbol.name,
              gap.others > 0 ? text(" and {} more", gap.others) : "");
}

}  // namespace cudavet
