#pragma once

#include "resolver/model/finding.h"
#include "resolver/model/log_facts.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/setup.h"

namespace cudavet {

using Codes = std::vector<Code>;

// Runs every rule, and weighs each finding for this request. Errors come first.
Assessments judge(const Setup& setup);

// Runs the version checks of every rule whose code is not in `ignored`.
void check_versions(const Stack& stack, const Codes& ignored, Findings& findings);
// The same, only counting, and only as far as it concerns what a fix has changed.
Findings tally(const Stack& stack, const Codes& ignored);
// Whether that tally is blocked, found with less work.
bool is_blocked(const Stack& stack, const Codes& ignored);
// The first error of those checks, or else the first doubt.
std::optional<Assessment> first_obstacle(const Stack& stack, const Codes& ignored);

// How much a finding weighs, given the request and any log or test run.
Assessment assess(const Setup& setup, Finding finding);

// What is known to hold of the machine in a text: the names that a signature's `when` and `unless`
// use.
class Conditions {
 public:
  // `findings` are the rules' own. `symptom` lends its captures.
  Conditions(const Setup& setup, const Assessments& findings, const Symptom& symptom);

  bool holds(std::string_view name) const { return contains(true_, name); }
  bool holds_any(const Strings& names) const {
    return any(names, [&](const std::string& name) { return holds(name); });
  }
  bool allows(const Guard& guard) const;

 private:
  Strings true_;
};

}  // namespace cudavet
