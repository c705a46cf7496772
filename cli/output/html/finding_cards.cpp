#include "cli/output/html/sections.h"

namespace cudavet {
namespace {

Html finding_card(const Json& finding, const PageScope& scope) {
  Html evidence;
  Html sources;
  for (const std::string& line : texts_at(finding, "evidence"))
    (line.starts_with("source: ") ? sources : evidence) += markup("<li>{}</li>", line);
  const std::string code = text_at(finding, "code");
  const std::string severity = text_at(finding, "severity");
  const StateLook look = finding_look(finding);
  const Html about =
      separated({around("<code>{}</code>", code), flag_at(finding, "ignored") ? "ignored" : "",
                 around("at line {}", text_at(finding, "lines")),
                 around("in {}", group_links_html(texts_at(finding, "groups")))},
                " · ");
  return markup(
      "<div class=\"card finding {}\" id=\"{}\" data-code=\"{}\">"
      "<p>{} <span class=\"faint\">{}</span></p><p class=\"message\">{}</p>{}</div>\n",
      look.style, scope.id("finding-" + text_at(finding, "id")), code,
      badge_html(look, severity == "info" ? "note" : severity), about,
      prose_html(text_at(finding, "message")),
      around("<ul>{}</ul>", evidence) +
          around("<details><summary>Sources</summary><ul>{}</ul></details>", sources));
}

}  // namespace

bool is_counted_finding(const Json& finding) {
  const std::string severity = text_at(finding, "severity");
  return (severity == "error" || severity == "warning") && !flag_at(finding, "ignored");
}

StateLook finding_look(const Json& finding) {
  if (!is_counted_finding(finding)) return kQuietLook;
  return text_at(finding, "severity") == "error" ? kBadLook : kWarningLook;
}

Html finding_link_html(const Json& finding, const PageScope& scope, const Html& label) {
  return markup(R"(<a href="#{}">{}</a>)", scope.id("finding-" + text_at(finding, "id")), label);
}

Html findings_html(const Json& machine, const PageScope& scope) {
  constexpr std::size_t kMostOpenNotes = 3;
  Html cards;
  Html notes;
  std::size_t note_count = 0;
  for (const Json& finding : member_at(machine, "findings")) {
    const bool is_note = text_at(finding, "severity") == "info";
    (is_note ? notes : cards) += finding_card(finding, scope);
    if (is_note) ++note_count;
  }
  if (note_count > 0) {
    const bool is_open = cards.empty() && note_count <= kMostOpenNotes;
    cards += markup("<details class=\"notes\"{}><summary>{}</summary>\n{}</details>\n",
                    is_open ? markup(" open") : Html(), counted(note_count, "note"), notes);
  }
  return section_html(scope, "findings", "Findings", cards);
}

}  // namespace cudavet
