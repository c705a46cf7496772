#pragma once

#include <deque>

#include "resolver/fixes/diagnose.h"

// One plan for many machines.
namespace cudavet {

// All of a machine that bears on which builds it can run.
Snapshot bare_facts(const Setup& setup);

// Builds that serve some of the machines, which are named by their place in the list.
struct BuildSet {
  std::vector<std::size_t> machines;
  Snapshot facts;          // what they have in common
  std::vector<Fix> fixes;  // best first; none if nothing serves them
  std::vector<std::size_t> holding_back;
  std::string otherwise;  // what the rest could have without those
};

struct BuildSets {
  std::vector<BuildSet> sets;  // one if that will do
  bool are_fewest = true;      // or else the search was cut short
};

// `machines` are bare facts. `request` must outlive the answer.
BuildSets plan_for_all(const std::vector<Snapshot>& machines, const Request& request,
                       const KnowledgeBase& kb);

}  // namespace cudavet
