#include "cli/output/html/sections.h"
#include "resolver/model/fix.h"
#include "resolver/util/format.h"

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

Html label_html(const Html& words) {
  return around(R"(<span class="badge quiet">{}</span>)", words);
}

Html costs_html(const Json& fix) {
  std::vector<Html> costs;
  if (flag_at(fix, "needs_admin")) {
    costs.push_back(badge_html(kWarningLook, "needs an administrator"));
  } else if (fix.contains("needs_admin")) {
    costs.push_back(label_html("no administrator needed"));
  }
  if (flag_at(fix, "needs_reboot")) costs.push_back(badge_html(kWarningLook, "needs a reboot"));
  if (const std::int64_t megabytes = number_at_key(fix, "download_size") / 1'000'000)
    costs.push_back(label_html(text("downloads at least {} MB", megabytes)));
  for (const Confidence confidence :
       {Confidence::verified, Confidence::reported, Confidence::predicted, Confidence::partial,
        Confidence::suggested}) {
    if (text_at(fix, "confidence") != name(confidence)) continue;
    const std::string said(in_words(confidence));
    costs.push_back(confidence == Confidence::verified ? badge_html(kGoodLook, said)
                                                       : label_html(said));
  }
  if (const std::size_t left = member_at(fix, "leaves").size())
    costs.push_back(badge_html(kBadLook, "leaves " + counted(left, "error")));
  return separated(costs, " ");
}

Html named_findings(const Strings& ids, const Json& machine, const PageScope& scope) {
  Strings codes;
  std::vector<Html> links;
  for (const Json& finding : member_at(machine, "findings")) {
    const std::string code = text_at(finding, "code");
    if (!contains(ids, text_at(finding, "id")) || contains(codes, code)) continue;
    codes.push_back(code);
    links.push_back(finding_link_html(finding, scope, code));
  }
  return separated(links, ", ");
}

Html fixes_html(const Json& machine, const PageScope& scope) {
  Html cards;
  int rank = 0;
  for (const Json& fix : member_at(machine, "fixes")) {
    cards += markup("<div class=\"card fix\" id=\"{}\" data-fix=\"{}\">{}</div>\n",
                    scope.id(text("fix-{}", ++rank)), text_at(fix, "id"),
                    fix_html(fix, text_at(fix, "rank"), machine, scope));
  }
  const char* title = !member_at(machine, "groups").empty()       ? "For every node, best first"
                      : text_at(machine, "verdict") == "problems" ? "Fixes, best first"
                                                                  : "What to do, best first";
  return section_html(scope, "fixes", title, cards);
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

Html fix_html(const Json& fix, const Html& rank, const Json& machine, const PageScope& scope) {
  Html content = markup(R"(<p class="title">{}{}</p>)", around("{}. ", rank),
                        prose_html(text_at(fix, "title")));
  content += around(R"(<p class="costs">{}</p>)", costs_html(fix));
  content += around(
      R"(<p class="faint">{}</p>)",
      separated({around("Clears {}.", named_findings(texts_at(fix, "resolves"), machine, scope)),
                 around("Leaves {}.", named_findings(texts_at(fix, "leaves"), machine, scope))},
                " "));
  for (const std::string& caveat : texts_at(fix, "caveats"))
    content += markup(R"(<p class="caveat"><b>Note:</b> {}</p>)", prose_html(caveat));
  return content + commands_html(texts_at(fix, "commands"));
}

Html advice_html(const Json& machine, const PageScope& scope) {
  Html conflicts;
  for (const std::string& conflict : texts_at(machine, "conflicts"))
    conflicts += markup("<li>{}</li>", prose_html(conflict));
  Html unchecked;
  for (const Json& one : member_at(machine, "unchecked"))
    unchecked += markup("<li><code>{}</code>: {}</li>", text_at(one, "subject"),
                        prose_html(text_at(one, "reason")));
  Html next;
  for (const std::string& command : texts_at(machine, "next")) next += commands_html({command});
  return section_html(scope, "conflicts", "No fix clears every error",
                      around("<ul>{}</ul>", conflicts)) +
         section_html(scope, "unchecked", "Not checked", around("<ul>{}</ul>", unchecked)) +
         fixes_html(machine, scope) + section_html(scope, "next", "To learn more, run", next);
}

}  // namespace cudavet
