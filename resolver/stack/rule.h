#pragma once

#include "resolver/stack/setup.h"
#include "resolver/stack/stack.h"
#include "resolver/stack/wording.h"

namespace cudavet {

// Collects what the rules find. The searches run the rules thousands of times and need only counts
// (a tally), so version rules pass their message as a callback, which a tally never calls.
class Findings {
 public:
  Findings() = default;
  // A tally for a stack in which a fix has changed `changed`.
  explicit Findings(ComponentSet changed) : wants_words_(false), changed_(changed) {}

  // From now on only `blocked` is reliable; the counts may be incomplete.
  void only_until_blocked() { wants_counts_ = false; }
  // Whether such a finding would still matter. If not, a rule need not look for it.
  bool heeds(Judgement judgement) const {
    return wants_counts_ ||
           (!blocked_ && (judgement == Judgement::error || judgement == Judgement::cannot_tell));
  }

  void begin_rule(Code code) { code_ = code; }
  // Drops the findings about versions that involve none of these. An empty set drops none.
  void only_about(ComponentSet components) { filter_ = components; }

  // For rules about versions. `describe` is given the finding to fill in.
  template <class Describe>
  void add(Judgement judgement, std::string_view kind, ComponentSet involves,
           const Describe& describe) {
    if (!filter_.empty() && !involves.meets(filter_)) return;
    ++counts_[static_cast<std::size_t>(judgement)];
    if (judgement == Judgement::warning && involves.has(Component::driver)) ++driver_warnings_;
    blocked_ = blocked_ || judgement == Judgement::error ||
               (judgement == Judgement::cannot_tell && involves.meets(changed_));
    if (!wants_words_) return;
    Finding& finding = add(judgement, kind, "");
    finding.hints.involves = involves;
    describe(finding);
  }

  // Like `add`, where another build of `pkg` may help. `word` returns the message.
  void add_about(const Candidate& pkg, Judgement judgement, std::string_view kind,
                 const auto& word) {
    add(judgement, kind, {}, [&](Finding& finding) {
      finding.subject = pkg.name;
      finding.hints.packages = {pkg.name};
      finding.message = word();
    });
  }

  // For rules about the machine, which the version searches do not run.
  Finding& add(Judgement judgement, std::string_view kind, std::string message,
               std::string subject = {}) {
    return list_.emplace_back(
        Finding{code_, std::string(kind), std::move(subject), judgement, std::move(message)});
  }

  // Whether there is an error, or a `cannot_tell` about something that the fix changed.
  bool blocked() const { return blocked_; }
  int count(Judgement judgement) const { return counts_[static_cast<std::size_t>(judgement)]; }
  int driver_warnings() const { return driver_warnings_; }
  std::vector<Finding>& list() { return list_; }

 private:
  bool wants_words_ = true;
  bool wants_counts_ = true;
  ComponentSet changed_;
  Code code_{};
  bool blocked_ = false;
  ComponentSet filter_;
  std::array<int, static_cast<std::size_t>(Judgement::observed) + 1> counts_{};
  int driver_warnings_ = 0;
  std::vector<Finding> list_;
};

// resolver/rules/NAME.cpp defines `Rule cudavet::rules::NAME()`, and the build lists it.
struct Rule {
  Code code;
  // Checks on versions alone. An error must remain an error when more of the stack becomes known.
  std::vector<void (*)(const Stack&, Findings&)> on_versions;
  // Checks on files, variables and probe results.
  std::vector<void (*)(const Setup&, Findings&)> on_machine;
  // Whether `on_versions` also applies to what each program and framework loads.
  bool holds_in_processes = false;
};

// In the order of their codes, and then of their files' names.
const std::vector<Rule>& all_rules();

// Reports each package that does not accept the stack's CUDA or cuDNN. A package that bundles its
// own copy is checked only against a version that the user stated or that would shadow it.
void check_package_range(const Stack& stack, Component component, Findings& findings);

}  // namespace cudavet
