#pragma once

#include "cli/output/report/terminal.h"
#include "resolver/stack/setup.h"
#include "resolver/util/json.h"

namespace cudavet {

Strings table_names(KnowledgeBase& kb);
// One table of the knowledge base, as a list of objects with its YAML keys.
Json whole_table(KnowledgeBase& kb, std::string_view name);

// The toolkits and cuDNN builds that fit the facts in `setup`, by table name.
Json overview_tables(const Setup& setup);

void write_tables(const Json& tables, Page& page);

// Compatibility grids of each toolkit against each GPU, driver branch and cuDNN, with this
// machine's rows and columns marked.
Json matrix_grids(const Setup& setup);

}  // namespace cudavet
