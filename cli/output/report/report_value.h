#pragma once

#include "cli/output/report/answer.h"
#include "resolver/fixes/resolve.h"
#include "resolver/util/json.h"

namespace cudavet {

// The JSON report. Its keys are public: add to them, and change none.
Json report_value(const Answers& answers);

Json machine_value(const MachineAnswer& answer);
// Just its verdict, facts, findings, fixes and next commands.
Json summary_value(const MachineAnswer& answer);
Json finding_value(const View& view, const Finding& finding);
Json unchecked_value(const Resolution& resolution);
Json fix_value(const View& view, const Fix& fix);

}  // namespace cudavet
