#pragma once

#include "resolver/checks/checks.h"
#include "resolver/model/fix.h"

namespace cudavet {

enum class Verdict { ok, problems, unknown };

constexpr std::string_view name(Verdict verdict) {
  return name_in(verdict, {"ok", "problems", "unknown"});
}

// Something that concerns the GPU and was not judged.
struct Unchecked {
  std::string subject;
  std::string reason;
  bool is_a_finding = false;  // which gives the same reason

  bool operator==(const Unchecked&) const = default;
};

struct Diagnosis {
  std::shared_ptr<const Setup> subject;
  Verdict verdict = Verdict::unknown;
  Assessments findings;
  std::vector<Fix> fixes;  // ranked
  Strings conflicts;       // why no fix clears everything
  std::vector<Unchecked> unchecked;
  Strings next;

  const Setup& setup() const { return *subject; }
  // A finding's id is its place in `findings`: f1, f2. Those that are not there have none.
  Strings ids_of(const Assessments& some) const;
};

// One for each machine in a log. The first speaks for the whole.
using Diagnoses = std::vector<Diagnosis>;

class FixCache;

// The one way from facts to advice. `request` and `kb` must outlive the answer.
Diagnosis diagnose(Snapshot snapshot, const Request& request, const KnowledgeBase& kb,
                   FixCache* cache = nullptr);

// Has `try_out` run the steps of `test` under each fix that only sets variables, and ranks again.
void verify_fixes(const TestRun& run, const std::function<TestRun(const Fix&)>& try_out,
                  std::vector<Fix>& fixes);

// The one ranking, in the order that docs/internals/architecture.md gives. It drops a fix that
// replaces more than another does, unless people confirmed its result.
void rank(std::vector<Fix>& fixes);

}  // namespace cudavet
