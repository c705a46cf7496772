#include "resolver/checks/checks.h"
#include "resolver/fixes/fix_search.h"
#include "resolver/fixes/stages.h"
#include "resolver/fixes/version_search.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

bool is_complete(const Fix& fix) { return fix.leaves.empty(); }

ComponentSet binding_components(const Setup& setup) {
  ComponentSet binding = setup.stack.stated;
  binding.add(Component::driver);
  return binding;
}

// Says which of --keep and --no-admin stand in the way, if lifting them would leave a fix.
Strings blame_options(const Setup& setup) {
  if (setup.request.keep.empty() && !setup.request.no_admin) return {};
  Request free = setup.request;
  free.keep.clear();
  free.no_admin = false;
  const Setup free_setup(setup.snapshot, free, setup.kb);

  Strings lines;
  for (const Fix& fix : search_fixes(free_setup, judge(free_setup))) {
    const Strings options = fix.barred_by(setup.request);
    if (is_complete(fix) && !options.empty()) {
      lines.push_back(text("'{}' would work, but is ruled out by {}.", fix.title, listed(options)));
    }
  }
  return lines;
}

std::optional<Collision> collision_of(const Setup& setup, const Assessments& findings) {
  const bool about_versions = any(findings, [](const Assessment& f) {
    return f.must_fix && (!f->hints.involves.empty() || !f->hints.needs.empty() ||
                          f->kind == kinds::kNoCommonDriver);
  });
  const VersionProblem problem = version_problem(setup, findings);
  if (!about_versions || !search_versions(problem).empty()) return std::nullopt;
  return explain_collision(problem);
}

}  // namespace

Assessment plan_error(const Setup& setup, bool as_they_are, const Assessments& findings) {
  VersionProblem problem = version_problem(setup, findings);
  for (const Component component : kComponents) {
    if (as_they_are && binding_components(setup).has(component)) problem.frozen.add(component);
  }
  const Collision collision = explain_collision(problem);
  Strings labels;
  for (const Candidate* pkg : setup.stack.packages) {
    if (pkg->takes_from_system(Component::cuda)) labels.push_back(pkg->label());
  }
  return Assessment(
      {.code = collision.code,
       .kind = kinds::kNoCombination,
       .judgement = Judgement::observed,
       .message =
           text("No CUDA and cuDNN suit {} {}.", labels.empty() ? "these packages" : listed(labels),
                as_they_are && (setup.stack.driver || !setup.stack.stated.empty())
                    ? "with the driver and the stated versions as they are"
                    : "on this machine"),
       .evidence = collision.reasons});
}

Strings conflicts_of(const Setup& setup, const Assessments& findings) {
  if (setup.request.variables_only) return {};
  // If a package itself is at fault, its finding already explains the conflict.
  const bool is_told = any(findings, [](const Assessment& f) {
    return f->kind == kinds::kNoCombination ||
           (f.must_fix && !f->hints.packages.empty() && f->hints.involves.empty());
  });
  const auto collision = is_told ? std::nullopt : collision_of(setup, findings);
  Strings lines = collision ? collision->reasons : Strings();
  append(lines, blame_options(setup));
  return lines;
}

void explain_obstacles(const Setup& setup, Diagnosis& diagnosis) {
  auto& findings = diagnosis.findings;
  if (!any(findings, &Assessment::must_fix)) return;
  const bool is_silent = setup.request.plans_install && !setup.stack.packages.empty() &&
                         !any(findings, &Assessment::is_error);
  const bool can_be_done = any(diagnosis.fixes, is_complete);
  const auto is_error = [&] {
    if (can_be_done)
      return all(diagnosis.fixes,
                 [&](const Fix& fix) { return fix.installs().meets(binding_components(setup)); });
    const auto collision = collision_of(setup, findings);
    return collision && collision->code != Code::unknown_version;
  };
  if (is_silent && is_error()) {
    findings.insert(findings.begin(), plan_error(setup, can_be_done, findings));
    for (Fix& fix : diagnosis.fixes) fix.resolves.push_back(findings.front());
  }
  if (!can_be_done) diagnosis.conflicts = conflicts_of(setup, findings);
}

}  // namespace cudavet
