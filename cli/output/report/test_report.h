#pragma once

#include "cli/output/report/terminal.h"
#include "resolver/model/test_run.h"
#include "resolver/util/json.h"

namespace cudavet {

// Adds "devices", "steps" and "steps_milliseconds".
void add_test_values(const TestRun& run, Json& report);
void write_test_run(const TestRun& run, Page& page);

}  // namespace cudavet
