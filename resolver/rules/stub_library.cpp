#include "resolver/stack/remedies.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

void check_stub_library(const Setup& setup, Findings& findings) {
  for (const LibraryKind& kind : setup.kb.libraries) {
    for (const LibraryLoad& found : setup.loads_of(kind.id)) {
      if (found.library->role != LibraryRole::stub) continue;
      Finding& finding = findings.add(
          Judgement::error, kind.id,
          text("The {} that loads is a stub. It is meant for the linker, and fails every call.",
               found.library->soname),
          found.library->path);
      blame_copy(found, finding);
      if (found.library == setup.libcuda && setup.init_status()) {
        finding.evidence.push_back(text("cuInit returned {}", *setup.init_status()));
      }
      for (const Hit& hidden : found.load->shadows) {
        finding.evidence.push_back("it hides " + hidden.real_path);
      }
      const MaybeVersion driver = kind.of_driver ? setup.kernel_driver() : std::nullopt;
      finding.hints.remedies = replace_copy(setup, found, "stubs", [&](const Library& other) {
        return !kind.of_driver || (driver && other.version() == driver);
      });
    }
  }
}

}  // namespace

Rule stub_library() { return {.code = Code::stub_library, .on_machine = {check_stub_library}}; }

}  // namespace cudavet::rules
