#include "resolver/fixes/log_fixes.h"

#include "resolver/fixes/package_search.h"
#include "resolver/fixes/version_search.h"
#include "resolver/stack/remedies.h"

namespace cudavet {
namespace {

constexpr std::size_t kMostLogFixes = 5;

// The component whose version a search can choose for this remedy, if any.
const Component* component_of(const RemedyRow& row) {
  return first_where(kComponents,
                     [&](Component one) { return row.solved && name(one) == row.component; });
}

// The package at fault, and the one that it is built on. Only known projects are returned.
std::vector<const Project*> culprits_of(const KnowledgeBase& kb, const Symptom& symptom) {
  const Project* project = symptom.captures.contains("package")
                               ? kb.project(normalised_name(symptom.captures.at("package")))
                               : nullptr;
  if (!project) project = kb.project(symptom.suspect);
  if (!project) return {};
  if (project->extends) return {project, kb.project(*project->extends)};
  if (project->runs_on) return {kb.project(*project->runs_on), project};
  return {project};
}

const RemedyRow& remedy_here(const KnowledgeBase& kb, const RemedyRow& row,
                             const Conditions& conditions) {
  const auto* other =
      first_where(row.instead, [&](const auto& one) { return conditions.holds(one.first); });
  return other ? *kb.remedy(other->second) : row;
}

// The cause's remedies, adjusted for machines that need different ones whatever the message.
Strings remedies_for(const KnowledgeBase& kb, const Cause& cause, const Conditions& conditions) {
  if (cause.code == Code::not_a_version_problem) return cause.fixes;
  Strings ids = list_of(cause.fixes, [&](const std::string& id) {
    return remedy_here(kb, *kb.remedy(id), conditions).id;
  });
  if (conditions.holds_any({"gpu-known", "driver-known"})) return ids;
  for (const RemedyRow& row : kb.remedies.whole()) {
    if (conditions.holds_any(row.alone_if)) return {row.id};
    if (conditions.holds_any(row.first_if)) ids.insert(ids.begin(), row.id);
  }
  return ids;
}

// A remedy from the row's text, with the known packages and facts filled in.
Remedy in_words(const Setup& setup, const RemedyRow& row, const Symptom& symptom) {
  ByHand step{row.component == "none" ? Strings() : Strings{row.component}, row.text, row.admin,
              row.reboot};
  Strings names;
  if (row.component == "package") {
    const auto culprits = culprits_of(setup.kb, symptom);
    names = list_of(culprits, &Project::name);
    step.components =
        list_of(culprits, [&](const Project* one) { return setup.kb.short_name(*one); });
    if (names.empty() && setup.snapshot.log->package(symptom.suspect))
      names = step.components = {symptom.suspect};
    if (names.empty()) step.components = {"build"};
  }
  const Stack& stack = setup.stack;
  step.text = replace_all(step.text, "{package}", names.empty() ? "PACKAGE" : join(names, " "));
  if (const Version* gpu = stack.gpus->size() == 1 ? stack.gpus->front().capability() : nullptr)
    step.text = replace_all(step.text, "--gpu NAME", text("--gpu {}", *gpu));
  if (stack.driver)
    step.text = replace_all(step.text, "--driver VERSION", text("--driver {}", *stack.driver));
  if (stack.series)
    step.text = replace_all(step.text, "--cuda VERSION", text("--cuda {}", stack.series->version));
  Remedy remedy{row.id,
                replace_all(row.title, "{package}", names.empty() ? "the package" : listed(names))};
  for (const auto& [variable, value] : row.sets)
    remedy.actions.emplace_back(SetVariable{variable, value});
  if (row.sets.empty()) remedy.actions = {step};
  if (!row.sets.empty()) remedy.caveat = step.text;
  return remedy;
}

}  // namespace

std::optional<Fix> LogFixes::take_solved(const RemedyRow& row) {
  const auto found = std::ranges::find_if(solved_, [&](const Fix& fix) {
    if (action_of<InstallPackages>(fix.actions) &&
        (row.component == "package" || row.component == "driver"))
      return row.component == "package";
    constexpr std::array kLeading{Component::cuda, Component::cudnn, Component::compiler,
                                  Component::driver};
    const Component* lead =
        first_where(kLeading, [&](Component one) { return fix.installs().has(one); });
    return lead && name(*lead) == row.component;
  });
  if (!row.solved || found == solved_.end()) return std::nullopt;
  Fix fix = std::move(*found);
  solved_.erase(found);
  return fix;
}

std::optional<Fix> LogFixes::search_for(const RemedyRow& row, const Symptom& symptom) const {
  const Stack& stack = setup_.stack;
  const Component* component = component_of(row);
  const bool is_library = component && *component != Component::driver;
  if (is_library && (!stack.takes_from_system(*component) || stack.version(*component)))
    return std::nullopt;
  Finding lack{.code = Code::library_missing,
               .judgement = Judgement::error,
               .hints = {.environment = kLogEnvironment}};
  if (component) lack.hints.needs = {*component};
  if (component && !is_library && stack.driver)
    lack.hints.least_driver = Version{stack.driver->major_part() + 1};
  for (const Project* project : culprits_of(setup_.kb, symptom)) {
    const Candidate* pkg = stack.package(project->name);
    if (pkg && pkg->release && !pkg->is_assumed && lack.hints.packages.empty())
      lack.hints.packages = {project->name};
  }
  const Assessment target(lack);
  for (const Remedy& remedy : component ? install_remedies(version_problem(setup_, {target}))
                                        : replacement_remedies(setup_, {}, target)) {
    // Skip a remedy that only reinstalls the same builds.
    const auto* install = action_of<InstallPackages>(remedy.actions);
    if (install && all(install->selection->packages, [&](const Candidate& pkg) {
          const Candidate* old = stack.package(pkg.name);
          return old && old->build == pkg.build && old->version == pkg.version;
        }))
      continue;
    std::vector<Fix> fixes = search_fixes(setup_, findings_, remedy);
    if (fixes.empty()) continue;
    // The simulation shows that the versions fit. It proves a fix only if the log names a library
    // that the fix installs.
    if (!is_library && !any(findings_, &Assessment::must_fix))
      fixes.front().confidence = Confidence::suggested;
    return fixes.front();
  }
  return std::nullopt;
}

std::optional<Fix> LogFixes::advise(const RemedyRow& row, const Symptom& symptom) const {
  // With the GPU and the driver known, the search would have found a driver that helps.
  if (row.component == "driver" && !row.search_if.empty() && !setup_.stack.gpus->empty() &&
      setup_.stack.driver)
    return std::nullopt;
  Remedy remedy = in_words(setup_, row, symptom);
  for (const auto& [word, task] : kSystemTasks) {
    if (row.task == word)
      remedy.actions = {SystemStep{task, {}, setup_.snapshot.log->facts.driver}};
  }
  for (const Remedy& longer : row.task == kTdrTask ? longer_tdr_delay(setup_) : Chain())
    remedy = longer;
  std::optional<Fix> fix = simulate_advice(setup_, remedy);
  if (fix) fix->sources = setup_.kb.cite({.source = row.confirmed_by});
  if (fix && !fix->sources.empty()) fix->confidence = Confidence::reported;
  return fix;
}

// A cause's leading computed fixes count as equally likely, so that their costs decide the order.
void LogFixes::keep(std::optional<Fix> fix, const Assessment* finding) {
  if (!fix || find_by(fixes_, &Fix::id, fix->id)) return;
  if (action_of<ByHand>(fix->actions) || action_of<SystemStep>(fix->actions) ||
      action_of<SetTdrDelay>(fix->actions))
    are_alike_ = false;
  fix->precedence = {.likelihood = are_alike_ ? likelihood_ : ++likelihood_,
                     .proposal = static_cast<int>(fixes_.size())};
  if (finding && !contains(fix->leaves, *finding)) add_once(fix->resolves, *finding);
  fixes_.push_back(std::move(*fix));
}

void LogFixes::add(const Interpretation& meaning, const Cause& cause, const Assessment& finding) {
  const Stack& stack = setup_.stack;
  const Conditions conditions(setup_, findings_, *meaning.symptom);
  const bool search_had_the_facts = !solved_.empty();
  const bool has_own_libraries =
      !meaning.signature->of_builds && setup_.kb.bundles_cuda(meaning.symptom->suspect);
  // If the versions are known, advice to change one without naming a target comes last.
  const auto is_vague = [&](const RemedyRow& row) {
    const Component* component = component_of(row);
    if (!component || search_had_the_facts) return row.solved && search_had_the_facts;
    return stack.takes_from_system(*component)
               ? stack.version(*component).has_value()
               : *component != Component::driver && has_own_libraries;
  };
  std::vector<std::optional<Fix>> vague;
  ++likelihood_;
  are_alike_ = true;
  for (const std::string& id : remedies_for(setup_.kb, cause, conditions)) {
    const RemedyRow& row = *setup_.kb.remedy(id);
    if (contains(used_, id) || !conditions.allows(row.guard)) continue;
    used_.push_back(id);
    std::optional<Fix> fix = take_solved(row);
    if (!fix && conditions.holds_any(row.search_if)) fix = search_for(row, *meaning.symptom);
    if (!fix && is_vague(row)) {
      vague.push_back(advise(row, *meaning.symptom));
    } else {
      keep(fix ? std::move(fix) : advise(row, *meaning.symptom), &finding);
    }
  }
  for (Fix& fix :
       cause.code == Code::not_a_version_problem ? std::vector<Fix>() : std::exchange(solved_, {}))
    keep(std::move(fix), &finding);
  are_alike_ = false;
  for (std::optional<Fix>& fix : vague) keep(std::move(fix), &finding);
}

void LogFixes::add(const KnownIssue& issue, const Assessment& finding) {
  if (!issue.needs.empty()) {
    auto pins = std::make_shared<Selection>();
    for (const std::string& line : issue.needs)
      pins->pins.push_back(Requirement::parse(line).value_or(Requirement()));
    // A log does not say who owns the packages, and pip must not replace conda's.
    const ByHand in_conda{{pins->pins.front().name},
                          text("Install {} with the tool that installed it there. In `conda list`, "
                               "pip's packages have the channel pypi.",
                               listed(list_of(issue.needs, [](const std::string& line) {
                                 return "'" + line + "'";
                               })))};
    const Action action =
        contains(setup_.snapshot.log->clues, "conda") ? Action(in_conda) : InstallPackages{pins};
    keep(simulate_advice(setup_, {"avoid-" + issue.id, "Install " + listed(issue.needs), {action}}),
         &finding);
  }
  for (Fix& fix : std::exchange(solved_, {})) keep(std::move(fix), &finding);
  const auto replaces_it = [&](const Fix& fix) {
    const auto* install = action_of<InstallPackages>(fix.actions);
    const Candidate* pkg =
        install ? find_by(install->selection->packages, &Candidate::name, issue.when.package)
                : nullptr;
    return pkg && !pkg->stays;
  };
  if (issue.when.package && issue.when.version && !any(fixes_, replaces_it))
    keep(advise(*setup_.kb.remedy("other-release"), {.suspect = *issue.when.package}), &finding);
}

void LogFixes::fall_back(const Assessment& finding) {
  if (!fixes_.empty() || !solved_.empty()) return;
  const Strings& packages = finding->hints.packages;
  const Symptom symptom{.suspect = packages.empty() ? "" : packages.front()};
  const Conditions conditions(setup_, findings_, symptom);
  std::map<std::uint64_t, const RemedyRow*> in_order;
  for (const RemedyRow& row : setup_.kb.remedies.whole()) {
    const Component* component = component_of(row);
    const bool helps = component    ? finding->hints.involves.has(*component)
                       : row.solved ? !packages.empty()
                                    : finding->kind == kinds::kContradiction;
    if (row.fallback && helps) in_order[*row.fallback] = &remedy_here(setup_.kb, row, conditions);
  }
  for (const auto& [place, row] : in_order) {
    if (conditions.allows(row->guard)) keep(advise(*row, symptom), &finding);
  }
}

std::vector<Fix> LogFixes::take() {
  for (Fix& fix : solved_) keep(std::move(fix), nullptr);
  rank(fixes_);
  fixes_.resize(std::min(fixes_.size(), kMostLogFixes));
  return std::move(fixes_);
}

}  // namespace cudavet
