#include "cli/commands/commands.h"
#include "cli/commands/output.h"
#include "resolver/rules/rules.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"

namespace cudavet {
namespace {

std::string codes_as_markdown(const std::vector<const Rule*>& shown) {
  std::string page =
      "# Finding codes\n\n`cudavet codes --format markdown` writes this page. Codes are only ever "
      "added to. A finding's `kind` refines its code,\nand is not a fixed list.\n";
  for (const Rule* rule : shown)
    page += text("\n## {}\n\n{}.\n\n{}\n", rule->code, rule->summary, rule->explanation);
  return page;
}

}  // namespace

int run_codes(const Options& options) {
  std::vector<const Rule*> shown = rules();
  for (const std::string& code : options.operands)
    require_one_of("codes", code, finding_codes(), "'cudavet codes' lists them.");
  const bool in_full = !options.operands.empty();
  std::erase_if(
      shown, [&](const Rule* rule) { return in_full && !contains(options.operands, rule->code); });

  Json list = Json::array();
  Page page(style_for(options));
  std::vector<Strings> rows;
  for (const Rule* rule : shown) {
    list.push_back(Json::object({{"code", rule->code},
                                 {"summary", rule->summary},
                                 {"explanation", rule->explanation},
                                 {"reported", true}}));
    rows.push_back({std::string(rule->code), std::string(rule->summary)});
    if (!in_full) continue;
    page.gap();
    page.paragraph(0, rows.back()[0] + ": ", Tone::strong, rows.back()[1]);
    page.gap();
    page.paragraph(0, "", Tone::plain, rule->explanation);
  }
  if (!in_full) page.table(0, rows);
  write_output(options, options.format == "json"
                            ? json_text(Json::object({{"schema", kSchema}, {"codes", list}}))
                        : options.format == "markdown" ? codes_as_markdown(shown)
                                                       : page.str());
  return kOk;
}

}  // namespace cudavet
