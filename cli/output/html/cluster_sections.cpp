
#include "cli/output/html/sections.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

// Load trees make up most of a group's HTML, so their number is capped.
constexpr std::size_t kMostLoadTrees = 40;

Html names_html(const Strings& nodes) {
  constexpr std::size_t kMostOpenNames = 24;
  if (nodes.size() <= kMostOpenNames) return around("<p>{}</p>\n", join(nodes, ", "));
  return markup("<details><summary>{}, {} and {} more</summary><p>{}</p></details>\n", nodes[0],
                nodes[1], std::to_string(nodes.size() - 2), join(nodes, ", "));
}

Html or_none(const std::string& content) {
  return content.empty() ? markup(R"(<span class="faint">none</span>)") : Html(content);
}

Html state_html(const Json& group) {
  const std::string verdict = text_at(group, "verdict");
  return separated({badge_html(verdict_look(verdict), verdict.empty() ? "unknown" : verdict),
                    flag_at(group, "odd") ? badge_html(kWarningLook, "odd") : Html()},
                   " ");
}

Html overview_html(const Json& groups) {
  Html rows;
  for (const Json& group : groups) {
    Html differences;
    for (const Json& difference : member_at(group, "differences")) {
      differences += markup(R"(<div><span class="faint">{}:</span> {}</div>)",
                            text_at(difference, "what"), or_none(text_at(difference, "here")));
    }
    rows +=
        markup("<tr><td>{}</td><td>{}</td><td>{}</td><td class=\"long\">{}</td></tr>\n",
               group_links_html({text_at(group, "id")}),
               std::to_string(member_at(group, "nodes").size()), state_html(group), differences);
  }
  return section_html({}, "groups", "Groups",
                      table_html({"Group", "Nodes", "State", "Unlike the largest"}, rows));
}

Html silent_html(const Json& report) {
  Html rows;
  for (const Json& node : member_at(report, "silent")) {
    rows += markup("<tr><td>{}</td><td class=\"long\">{}</td></tr>\n", text_at(node, "name"),
                   text_at(node, "reason"));
  }
  return section_html({}, "silent", "Nodes that did not answer",
                      table_html({"Node", "Reason"}, rows));
}

Html sets_html(const Json& report) {
  Html cards;
  int number = 0;
  for (const Json& set : member_at(report, "sets")) {
    const Json& fix = member_at(set, "fix");
    Html content =
        markup(R"(<p class="faint">For {}</p>)", group_links_html(texts_at(set, "groups")));
    content += fix.empty() ? markup("<p>{}</p>", badge_html(kBadLook, "no builds found"))
                           : fix_html(fix, {}, {}, {});
    for (const Json& hold : member_at(set, "held_back_by")) {
      content += markup(R"(<p class="caveat held-back"><b>Held back by {}.</b>{}</p>)",
                        group_links_html(texts_at(hold, "groups")),
                        around(" The others could have {}.", text_at(hold, "without")));
    }
    cards +=
        markup("<div class=\"card set\" id=\"{}\">{}</div>\n", text("set-{}", ++number), content);
  }
  return section_html({}, "sets", "Sets of builds", cards);
}

Html differences_html(const Json& group, const PageScope& scope) {
  Html rows;
  for (const Json& difference : member_at(group, "differences")) {
    rows +=
        markup("<tr><td>{}</td><td class=\"long\"><b>{}</b></td><td class=\"long\">{}</td></tr>\n",
               text_at(difference, "what"), or_none(text_at(difference, "here")),
               or_none(text_at(difference, "usual")));
  }
  return section_html(scope, "differences", "What differs",
                      table_html({"What", "Here", "In the largest group"}, rows));
}

Html group_html(const Json& group, bool with_loads) {
  const std::string id = text_at(group, "id");
  const PageScope scope{"group-" + id + "-"};
  const Strings nodes = texts_at(group, "nodes");
  Html content = names_html(nodes) + differences_html(group, scope) + stack_html(group, scope) +
                 findings_html(group, scope) + advice_html(group, scope);
  if (with_loads) {
    content += loads_html(group, scope);
  } else if (!member_at(group, "loads").empty()) {
    content += markup("<p class=\"faint\">Its loads are left out; --json has them.</p>\n");
  }
  return markup(
      "<article class=\"part group\" id=\"group-{}\" data-verdict=\"{}\">"
      "<h2>Group {}: {} {}</h2>\n{}</article>\n",
      id, text_at(group, "verdict"), id, counted(nodes.size(), "node"), state_html(group), content);
}

// A larger cluster is drawn group by group, and its larger groups as dots.
constexpr std::size_t kMostTiles = 256;
constexpr std::size_t kMostTilesInRow = 36;

// The nodes of one group, or those that did not answer.
struct NodeRow {
  std::string target;
  std::string label;
  std::string state;
  StateLook look;
  bool is_odd = false;
  Strings nodes;
};

std::vector<NodeRow> node_rows(const Json& report) {
  std::vector<NodeRow> rows;
  for (const Json& group : member_at(report, "groups")) {
    const std::string id = text_at(group, "id");
    const std::string verdict = text_at(group, "verdict");
    rows.push_back({"group-" + id, id, verdict.empty() ? "unknown" : verdict, verdict_look(verdict),
                    flag_at(group, "odd"), texts_at(group, "nodes")});
  }
  NodeRow silent{"silent", "silent", "no answer", kQuietLook};
  for (const Json& node : member_at(report, "silent"))
    silent.nodes.push_back(text_at(node, "name"));
  if (!silent.nodes.empty()) rows.push_back(std::move(silent));
  return rows;
}

// Puts n9 before n10.
std::string sorting_key(const std::string& name) {
  constexpr std::size_t kDigits = 12;
  std::string key;
  std::size_t digits = 0;
  for (const char c : name + ' ') {
    if (!is_digit(c) && digits > 0 && digits < kDigits)
      key.insert(key.size() - digits, kDigits - digits, '0');
    digits = is_digit(c) ? digits + 1 : 0;
    key += c;
  }
  return key;
}

Html tile_html(const std::string& node, const NodeRow& row) {
  return markup("<a class=\"node {}{}\" href=\"#{}\" title=\"{}\">{} <b>{} {}{}</b></a>\n",
                row.look.style, row.is_odd ? " odd" : "", row.target, row.state, node,
                row.look.symbol, row.label, row.is_odd ? " odd" : "");
}

Html tiles_by_name(const std::vector<NodeRow>& rows) {
  std::vector<std::pair<std::string, Html>> tiles;
  for (const NodeRow& row : rows) {
    for (const std::string& node : row.nodes)
      tiles.emplace_back(sorting_key(node), tile_html(node, row));
  }
  sort_by(tiles, [](const auto& one) { return one.first; });
  Html cells;
  for (const auto& tile : tiles) cells += tile.second;
  const Html legend =
      separated({badge_html(kGoodLook, "ok"), badge_html(kBadLook, "problems"),
                 badge_html(kUnknownLook, "unknown"), badge_html(kQuietLook, "no answer")},
                " ");
  return markup("<div class=\"nodes\">\n{}</div>\n<p>{}</p>\n", cells, legend);
}

Html node_row_html(const NodeRow& row) {
  const Html heading = markup("<p class=\"band\"><a href=\"#{}\"><b>{}</b></a> {} {}{}</p>\n",
                              row.target, row.label, badge_html(row.look, row.state),
                              counted(row.nodes.size(), "node"), row.is_odd ? ", odd" : "");
  Html cells;
  if (row.nodes.size() <= kMostTilesInRow) {
    for (const std::string& node : row.nodes) cells += tile_html(node, row);
    return heading + markup("<div class=\"nodes\">\n{}</div>\n", cells);
  }
  for (const std::string& node : row.nodes) cells += markup(R"(<i title="{}"></i>)", node);
  return heading + markup("<a class=\"dots {}\" href=\"#{}\" aria-label=\"{}\">{}</a>\n",
                          row.look.style, row.target, row.label, cells);
}

}  // namespace

Html cluster_html(const Json& report) {
  const Json& groups = member_at(report, "groups");
  Html content = node_grid_html(report) + overview_html(groups) + silent_html(report) +
                 findings_html(report, {}) + sets_html(report) + advice_html(report, {});
  for (std::size_t i = 0; i < groups.size(); ++i)
    content += group_html(groups[i], i < kMostLoadTrees);
  return content;
}

Html node_grid_html(const Json& report) {
  const std::vector<NodeRow> rows = node_rows(report);
  std::size_t total = 0;
  for (const NodeRow& row : rows) total += row.nodes.size();
  Html content;
  if (total > kMostTiles) {
    for (const NodeRow& row : rows) content += node_row_html(row);
  } else if (total > 0) {
    content = tiles_by_name(rows);
  }
  return section_html({}, "nodes", "Nodes", content);
}

}  // namespace cudavet
