#include "resolver/checks/checks.h"
#include "resolver/fixes/version_search.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

struct ReleaseRun {
  Version first;
  Version last;
  Assessment reason;
};

class CollisionExplainer {
 public:
  explicit CollisionExplainer(const VersionProblem& problem)
      : problem_(problem), fixed_(problem.stack) {
    for (const Component component : kComponents) {
      if (!problem.may_change(component)) continue;
      open_.push_back(component);
      fixed_.set(component, std::nullopt);
    }
  }

  Collision explain() const {
    if (const auto finding = obstacle(fixed_)) {
      return {(*finding)->code, {"No change that is allowed affects this: " + finding->message()}};
    }
    // Prefer the shortest explanation: one component with no working version, else a pair.
    for (const Component component : open_) {
      if (auto runs = rule_out(fixed_, component, {})) return describe(component, *runs);
    }
    for (const Component component : open_) {
      std::vector<Component> others = open_;
      std::erase(others, component);
      if (auto runs = rule_out(fixed_, component, others)) return describe(component, *runs);
    }
    return {Code::unknown_version,
            {"No combination in the knowledge base meets every constraint."}};
  }

 private:
  std::optional<Assessment> obstacle(const Stack& stack) const {
    return is_blocked(stack, problem_.ignored) ? first_obstacle(stack, problem_.ignored)
                                               : std::nullopt;
  }

  // Returns nullopt if some version of `component` is not ruled out, alone or through `others`.
  std::optional<std::vector<ReleaseRun>> rule_out(const Stack& stack, Component component,
                                                  const std::vector<Component>& others) const {
    std::vector<VersionOption> values = problem_.options[index(component)];
    if (values.empty()) return std::nullopt;
    sort_by(values, &VersionOption::version);
    std::vector<ReleaseRun> runs;
    for (const VersionOption& value : values) {
      Stack next = stack;
      value.put_into(next);
      std::optional<Assessment> reason = obstacle(next);
      for (const Component other : others) {
        if (!reason) reason = none_left(next, other);
      }
      if (!reason) return std::nullopt;
      const Version label = value.version.first(component == Component::driver ? 1 : 2);
      if (runs.empty() || !runs.back().reason.same_cause(*reason))
        runs.push_back({label, label, *reason});
      runs.back().last = label;
      // For the first range, use its last version's reason: it is the closest to working.
      if (runs.size() == 1) runs.back().reason = *reason;
    }
    return runs;
  }

  std::optional<Assessment> none_left(const Stack& stack, Component component) const {
    const auto runs = rule_out(stack, component, {});
    if (!runs) return std::nullopt;
    Finding summary = *runs->back().reason.finding;
    summary.subject = name(component);
    summary.message = text("no version of {} works.", title(component));
    Assessments told;
    for (auto run = runs->rbegin(); run != runs->rend(); ++run) {
      if (!find_cause(told, run->reason))
        summary.message += " " + told.emplace_back(run->reason).message();
    }
    return Assessment(summary);
  }

  static Collision describe(Component component, const std::vector<ReleaseRun>& runs) {
    // If a package's requirement is involved, report that as the root cause.
    const ReleaseRun* root = first_where(
        runs, [](const ReleaseRun& run) { return run.reason->kind == kinds::kPackage; });
    Collision collision{(root ? *root : runs.back()).reason->code, {}};
    // The builds of one cuDNN release can fail for different reasons, so the spans may overlap.
    std::vector<ReleaseRun> causes;
    for (const ReleaseRun& run : runs) {
      ReleaseRun* cause = first_where(
          causes, [&](const ReleaseRun& known) { return known.reason.same_cause(run.reason); });
      (cause ? *cause : causes.emplace_back(run)).last = run.last;
    }
    for (const ReleaseRun& cause : causes) {
      collision.reasons.push_back(text(
          "With {} {}: {}", title(component),
          cause.first == cause.last ? cause.first.str() : text("{} to {}", cause.first, cause.last),
          cause.reason.message()));
    }
    return collision;
  }

  const VersionProblem& problem_;
  Stack fixed_;
  std::vector<Component> open_;
};

}  // namespace

Collision explain_collision(const VersionProblem& problem) {
  return CollisionExplainer(problem).explain();
}

}  // namespace cudavet
