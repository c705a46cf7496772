#pragma once

#include "cli/output/html/elements.h"
#include "resolver/util/json.h"

namespace cudavet {

// `machine` is a report, one of its `machines` or one of its `groups`. A section that has nothing
// to tell is left out.

Html stack_html(const Json& machine, const PageScope& scope);
Html findings_html(const Json& machine, const PageScope& scope);
// The fixes, the conflicts and what to run next.
Html advice_html(const Json& machine, const PageScope& scope);
Html loads_html(const Json& machine, const PageScope& scope);
Html test_steps_html(const Json& report);
Html node_grid_html(const Json& report);
// All that follows the verdict.
Html cluster_html(const Json& report);

// Whether it is an error or a warning, and not ignored.
bool is_counted_finding(const Json& finding);
StateLook finding_look(const Json& finding);
Html finding_link_html(const Json& finding, const PageScope& scope, const Html& label);
// The title, the costs, the caveats and the commands. Its findings are those of `machine`.
Html fix_html(const Json& fix, const Html& rank, const Json& machine, const PageScope& scope);
// Each model once, with its compute capability.
Html gpus_html(const Json& facts);

}  // namespace cudavet
