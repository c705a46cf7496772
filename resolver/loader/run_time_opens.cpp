#include "resolver/loader/processes.h"

namespace cudavet {
namespace {

// The names that `opener` tries for a pattern, in order. Empty if a needed version is unknown.
Strings names_for(const KnowledgeBase& kb, const std::string& pattern, const Library& opener) {
  const MaybeVersion version = opener.version();
  if (has(pattern, "{cuda}")) {
    if (!opener.built_for_cuda) return {};
    const std::string name = replace_all(pattern, "{cuda}", opener.built_for_cuda->first(1).str());
    // Some sonames have more than the major: libnvrtc.so.11.2.
    for (const CudaSonames& row : kb.cuda_sonames) {
      if (!row.cuda.agrees_with(opener.built_for_cuda->first(2))) continue;
      for (const auto& [component, soname] : row.on_linux) {
        if (soname.starts_with(name + ".")) return {soname};
      }
    }
    return {name};
  }
  if (!has(pattern, "{")) return {pattern};
  if (!version) return {};
  if (has(pattern, "{major}")) return {replace_all(pattern, "{major}", version->first(1).str())};
  Strings names;
  for (const std::size_t parts : {3U, 2U, 1U}) {
    add_once(names, replace_all(pattern, "{version}", version->first(parts).str()));
  }
  return names;
}

void open_all(const KnowledgeBase& kb, LinkMap& map, const Strings& patterns,
              const Library& library, const LinkMap::Opening& opening) {
  for (const std::string& pattern : patterns) {
    const Strings names = names_for(kb, pattern, library);
    if (names.empty()) continue;
    const std::string* found =
        first_where(names, [&](const auto& name) { return map.can_find(name, opening.opener); });
    map.open(found ? *found : names.back(), opening);
  }
}

}  // namespace

void follow_run_time_opens(LinkMap& map, const Inventory& inventory, const KnowledgeBase& kb) {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows while it is walked.
  for (std::size_t i = 0; i < map.objects().size(); ++i) {
    const LoadedObject& object = map.objects()[i];
    const Library* library = inventory.library_at(object.real_path);
    // A file with kernels uses the CUDA runtime, static or shared, which opens the driver.
    if (!library && object.binary->has_kernels)
      map.open(map.config().driver_library(), {&object, true, true});
    for (const std::string& name : object.binary->delayed) map.open(name, {&object, true, true});
    if (!library || !library->calls_dlopen) continue;
    const MaybeVersion version = library->version();
    for (const RunTimeOpens& row : kb.run_time_opens) {
      if (row.opener != library->stem) continue;
      if (row.version && !(version && row.version->may_contain(*version))) continue;
      const bool is_windows = map.config().windows.has_value();
      open_all(kb, map, is_windows ? row.windows_opens : row.opens, *library,
               {&object, true, false});
      open_all(kb, map, is_windows ? row.windows_may_open : row.may_open, *library,
               {&object, true, true});
    }
  }
}

}  // namespace cudavet
