#pragma once

#include "resolver/fixes/diagnose.h"

// One plan for many machines.
namespace cudavet {

// Reduces a machine to the facts that decide which builds it can run.
Snapshot bare_facts(const Setup& setup);

// Builds that work on a group of machines, which are identified by their index.
struct BuildSet {
  std::vector<std::size_t> machines;
  Snapshot facts;          // what they have in common
  std::vector<Fix> fixes;  // best first; empty if nothing works
  std::vector<std::size_t> holding_back;
  std::string otherwise;  // what the rest could use without `holding_back`
};

struct BuildSets {
  std::vector<BuildSet> sets;  // a single set if possible
  bool are_fewest = true;      // false if the search hit its limit
};

// `machines` come from bare_facts. `request` must outlive the result.
BuildSets plan_for_all(const std::vector<Snapshot>& machines, const Request& request,
                       const KnowledgeBase& kb);

}  // namespace cudavet
