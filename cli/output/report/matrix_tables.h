#pragma once

#include "cli/output/report/terminal.h"
#include "resolver/stack/view.h"
#include "resolver/util/json.h"

namespace cudavet {

Strings table_names(KnowledgeBase& kb);
// One table of the knowledge base, as a list of objects with its YAML keys.
Json whole_table(KnowledgeBase& kb, std::string_view name);

// The toolkits and cuDNN builds that fit the facts in `view`, by table name.
Json overview_tables(const View& view);

void write_tables(const Json& tables, Page& page);

}  // namespace cudavet
