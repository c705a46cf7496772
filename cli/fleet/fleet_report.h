#pragma once

#include "cli/fleet/advice.h"
#include "cli/output/report/terminal.h"
#include "resolver/util/json.h"

namespace cudavet {

// `subject` is the view of the advice's subject.
struct FleetReport {
  const Fleet& fleet;
  const Advice& advice;
  const View& subject;
};

// The JSON report, but for `machines`.
Json fleet_value(const FleetReport& report);
// The fleet must have its summaries.
std::string fleet_json(const FleetReport& report);
std::string fleet_text(const FleetReport& report, const Style& style);

// Its rows are a label and two values, where `headings` name the columns.
void write_differences(const std::vector<Difference>& found, const Strings& headings, Page& page);

}  // namespace cudavet
