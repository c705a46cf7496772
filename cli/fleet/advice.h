#pragma once

#include "cli/fleet/fleet.h"
#include "cli/output/report/terminal.h"
#include "resolver/fixes/build_sets.h"
#include "resolver/util/json.h"

namespace cudavet {

// What holds for a fleet as a whole.
struct Advice {
  // Each fault once, and the fixes that serve every machine. Their commands are for its subject.
  Diagnosis diagnosis;
  std::vector<Strings> found_in;  // the groups of each finding
  Strings affected;               // the groups that need those fixes

  std::vector<BuildSet> sets;  // of a plan; their machines are groups
};

Advice advise(const Fleet& fleet, const Request& request, const KnowledgeBase& kb);

struct FleetReport {
  const Fleet& fleet;
  const Advice& advice;
  const Setup& subject = advice.diagnosis.setup();
};

// The JSON report, but for `machines`.
Json fleet_value(const FleetReport& report);
// The fleet must have its summaries.
std::string fleet_json(const FleetReport& report);
std::string fleet_text(const FleetReport& report, const Style& style);

// Its rows are a label and two values, where `headings` name the columns.
void write_differences(const std::vector<Difference>& found, const Strings& headings, Page& page);

}  // namespace cudavet
