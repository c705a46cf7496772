#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/commands/knowledge.h"
#include "cli/commands/output.h"
#include "cli/output/html/pages.h"
#include "cli/output/report/matrix_grids.h"
#include "cli/output/report/matrix_tables.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"

namespace cudavet {

int run_matrix(const Options& options) {
  KnowledgeBase kb = load_knowledge(options.kb);
  // The tables are narrowed only by what is stated. The page marks this machine, unless another is
  // meant.
  const bool is_page = options.format == "html";
  Options looking = options;
  looking.command = "check";
  looking.no_probe =
      options.no_probe || !is_page || !options.stated.empty() || !options.gpus.empty();
  const Snapshot snapshot = make_snapshot(looking, kb);
  const Request request{.question = Question::plan};
  const View view(snapshot, request, kb);
  Json tables = Json::object();
  if (options.operands.empty() && !is_page) tables = overview_tables(view);
  for (const std::string& typed : options.operands) {
    const std::string name = replace_all(typed, "-", "_");
    require_one_of("matrix", name, table_names(kb),
                   kb.project(typed) ? text("For its builds, try 'cudavet plan {}'.", typed)
                                     : "'cudavet matrix' names the tables.");
    tables[name] = whole_table(kb, name);
  }

  if (is_page) {
    Json page = matrix_grids(view);
    page["tables"] = tables;
    write_output(options, html_matrix(page));
    return kOk;
  }
  if (options.format == "json") {
    Json document = Json::object({{"schema", kSchema}});
    document.update(tables);
    write_output(options, json_text(document));
    return kOk;
  }
  Page page(style_for(options));
  write_tables(tables, page);
  if (options.operands.empty()) {
    page.gap();
    page.paragraph(0, "", Tone::faint,
                   "Narrow this with --gpu, --driver, --cuda or --cudnn. 'cudavet matrix TABLE' "
                   "prints one of: " +
                       join(table_names(kb), ", ") + ".");
  } else if (!options.stated.empty() || !options.gpus.empty()) {
    tell("a table that is named is printed whole. Leave its name out to see only what fits.");
  }
  write_output(options, page.str());
  return kOk;
}

}  // namespace cudavet
