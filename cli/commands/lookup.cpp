#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/commands/output.h"
#include "cli/output/html/pages.h"
#include "cli/output/report/matrix.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"

namespace cudavet {
namespace {

std::string codes_as_markdown(const std::vector<CodeRow>& shown) {
  std::string page =
      "# Finding codes\n\n`cudavet codes --format markdown` writes this page. Codes are only ever "
      "added to. A finding's `kind` refines its code,\nand is not a fixed list.\n";
  for (const CodeRow& row : shown)
    page += text("\n## {}\n\n{}.\n\n{}\n", row.name, row.summary, row.explanation);
  return page;
}

}  // namespace

int run_matrix(const Options& options) {
  KnowledgeBase kb = load_knowledge(options.kb);
  // Only stated facts filter the tables. The HTML page marks this machine unless flags name
  // another.
  const bool is_page = options.format == "html";
  Options looking = options;
  looking.command = "check";
  looking.no_probe =
      options.no_probe || !is_page || !options.stated.empty() || !options.gpus.empty();
  const Snapshot snapshot = make_snapshot(looking, kb);
  const Request request{.plans_install = true};
  const Setup setup(snapshot, request, kb);
  Json tables = Json::object();
  if (options.operands.empty() && !is_page) tables = overview_tables(setup);
  for (const std::string& typed : options.operands) {
    const std::string name = replace_all(typed, "-", "_");
    require_one_of("matrix", name, table_names(kb),
                   kb.project(typed) ? text("For its builds, try 'cudavet plan {}'.", typed)
                                     : "'cudavet matrix' names the tables.");
    tables[name] = whole_table(kb, name);
  }

  if (is_page) {
    Json page = matrix_grids(setup);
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
    tell("a named table cannot be filtered. Leave its name out to see only what fits.");
  }
  write_output(options, page.str());
  return kOk;
}

int run_codes(const Options& options) {
  std::vector<CodeRow> shown(code_table().begin(), code_table().end());
  for (const std::string& code : options.operands)
    require_one_of("codes", code, code_names(), "'cudavet codes' lists them.");
  const bool in_full = !options.operands.empty();
  std::erase_if(
      shown, [&](const CodeRow& row) { return in_full && !contains(options.operands, row.name); });

  Json list = Json::array();
  Page page(style_for(options));
  std::vector<Strings> rows;
  for (const CodeRow& row : shown) {
    list.push_back(Json::object({{"code", row.name},
                                 {"summary", row.summary},
                                 {"explanation", row.explanation},
                                 {"reported", true}}));
    rows.push_back({std::string(row.name), std::string(row.summary)});
    if (!in_full) continue;
    page.gap();
    page.paragraph(0, rows.back()[0] + ": ", Tone::strong, rows.back()[1]);
    page.gap();
    page.paragraph(0, "", Tone::plain, row.explanation);
  }
  if (!in_full) page.table(0, rows);
  write_output(options, options.format == "json"
                            ? json_text(Json::object({{"schema", kSchema}, {"codes", list}}))
                        : options.format == "markdown" ? codes_as_markdown(shown)
                                                       : page.str());
  return kOk;
}

}  // namespace cudavet
