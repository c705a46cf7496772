#include "cli/output/html/embedded.h"
#include "cli/output/html/pages.h"
#include "cli/output/html/sections.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

const char* verdict_in_words(const std::string& verdict) {
  return verdict == "ok"         ? "No errors found"
         : verdict == "problems" ? "Problems found"
                                 : "Cannot tell";
}

Html tally_html(const Json& machine) {
  std::size_t errors = 0;
  std::size_t warnings = 0;
  for (const Json& finding : member_at(machine, "findings")) {
    if (is_counted_finding(finding))
      ++(text_at(finding, "severity") == "error" ? errors : warnings);
  }
  return separated({errors > 0 ? counted(errors, "error") : "",
                    warnings > 0 ? counted(warnings, "warning") : ""},
                   ", ");
}

Html census_html(const Json& report) {
  const Json& groups = member_at(report, "groups");
  std::size_t nodes = 0;
  std::size_t faulty = 0;
  for (const Json& group : groups) {
    const std::size_t size = member_at(group, "nodes").size();
    nodes += size;
    if (text_at(group, "verdict") == "problems") faulty += size;
  }
  const std::size_t silent = member_at(report, "silent").size();
  return separated({text("{} in {}", counted(nodes, "node"), counted(groups.size(), "group")),
                    faulty > 0 ? text("{} with problems", faulty) : "",
                    silent > 0 ? text("{} more did not answer", silent) : ""},
                   " · ");
}

Html machine_html(const Json& machine, const PageScope& scope) {
  return stack_html(machine, scope) + test_steps_html(machine) + findings_html(machine, scope) +
         advice_html(machine, scope) + loads_html(machine, scope);
}

// Conflicts and fact states exist only at the top level, which describes the first machine.
Html machines_html(const Json& report) {
  Html parts;
  int number = 0;
  for (const Json& machine : member_at(report, "machines")) {
    const std::string id = text("machine-{}", ++number);
    const std::string verdict = text_at(machine, "verdict");
    Json whole = machine;
    for (const char* key : {"conflicts", "fact_states"}) {
      if (number == 1) whole[key] = member_at(report, key);
    }
    parts += markup(
        "<article class=\"part machine\" id=\"{}\" data-verdict=\"{}\"><h2>On {} {}</h2>\n"
        "{}</article>\n",
        id, verdict, text_at(machine, "name"),
        badge_html(verdict_look(verdict), lower(verdict_in_words(verdict))),
        machine_html(whole, {id + "-"}));
  }
  return parts;
}

Html machine_links(const Json& report) {
  std::vector<Html> links;
  for (const Json& machine : member_at(report, "machines")) {
    links.push_back(markup(R"({} <a href="#machine-{}">{}</a>)",
                           verdict_look(text_at(machine, "verdict")).symbol,
                           std::to_string(links.size() + 1), text_at(machine, "name")));
  }
  return separated(links, " · ");
}

std::string page_of(const Json& report, const Html& summary, const Html& content) {
  const std::string verdict = text_at(report, "verdict");
  const StateLook look = verdict_look(verdict);
  const Html header = markup(
      "<p class=\"brand\">cudavet</p>\n"
      "<header class=\"verdict {}\" id=\"verdict\" data-verdict=\"{}\"><h1>{} {}</h1>{}</header>\n",
      look.style, verdict, look.symbol, verdict_in_words(verdict), around("<p>{}</p>", summary));
  return html_document(verdict_in_words(verdict), markup(embedded::report_css), header + content);
}

}  // namespace

std::string html_report(const Json& report) {
  if (!member_at(report, "groups").empty() || !member_at(report, "silent").empty())
    return page_of(report, census_html(report), cluster_html(report));
  if (!member_at(report, "machines").empty())
    return page_of(report, machine_links(report), machines_html(report));
  return page_of(report, tally_html(report), machine_html(report, {}));
}

}  // namespace cudavet
