#pragma once

#include "resolver/fixes/diagnose.h"

// Every fix takes one route. A remedy is proposed, by a rule, a search or a log's signature. It is
// simulated here, and what holds is ranked.
namespace cudavet {

using Chain = std::vector<Remedy>;

// A machine after some remedies, judged afresh.
struct Simulation {
  Simulation(const Setup& before, const Chain& remedies);

  Setup setup;
  Assessments findings;
};

// Chains remedies until nothing that must be fixed is left, so that knock-on changes are part of
// the fix. A fix may leave an error that nothing clears, but never raises one. With nothing that
// must be fixed, it tries the warnings. With `start`, each fix begins with that remedy.
std::vector<Fix> search_fixes(const Setup& setup, const Assessments& findings,
                              const std::optional<Remedy>& start = {});

// For advice on a failure that no rule sees, so that a simulation can show harm but no cure.
// Nothing if it raises an error, or if the request rules it out.
std::optional<Fix> simulate_advice(const Setup& setup, const Remedy& advice);

// Names a chain that leads from `before` to `after`, and says what it changes and costs.
Fix summarise(const Setup& before, const Setup& after, const Chain& chain);

// Spares the machines of a cluster a search each. One that has the same parts and faults as an
// earlier one is given that one's remedies, if each of them holds there too.
class FixCache {
 public:
  std::vector<Fix> search_fixes(const Setup& setup, const Assessments& findings);

 private:
  struct Entry {
    std::vector<Chain> chains;
    std::vector<Assessments> leaves;
  };
  std::map<std::string, Entry> cases_;
};

}  // namespace cudavet
