#include <algorithm>

#include "cli/output/html/sections.h"

namespace cudavet {
namespace {

// A larger cluster is drawn group by group, and its larger groups as dots.
constexpr std::size_t kMostTiles = 256;
constexpr std::size_t kMostTilesInBand = 36;

// The nodes of one group, or those that did not answer.
struct Band {
  std::string target;
  std::string label;
  std::string state;
  StateLook look;
  bool is_odd = false;
  Strings nodes;
};

std::vector<Band> bands_of(const Json& report) {
  std::vector<Band> bands;
  for (const Json& group : member_at(report, "groups")) {
    const std::string id = text_at(group, "id");
    const std::string verdict = text_at(group, "verdict");
    bands.push_back({"group-" + id, id, verdict.empty() ? "unknown" : verdict,
                     verdict_look(verdict), flag_at(group, "odd"), texts_at(group, "nodes")});
  }
  Band silent{"silent", "silent", "no answer", kQuietLook};
  for (const Json& node : member_at(report, "silent"))
    silent.nodes.push_back(text_at(node, "name"));
  if (!silent.nodes.empty()) bands.push_back(std::move(silent));
  return bands;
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

Html tile_html(const std::string& node, const Band& band) {
  return markup("<a class=\"node {}{}\" href=\"#{}\" title=\"{}\">{} <b>{} {}{}</b></a>\n",
                band.look.style, band.is_odd ? " odd" : "", band.target, band.state, node,
                band.look.symbol, band.label, band.is_odd ? " odd" : "");
}

Html tiles_by_name(const std::vector<Band>& bands) {
  std::vector<std::pair<std::string, Html>> tiles;
  for (const Band& band : bands) {
    for (const std::string& node : band.nodes)
      tiles.emplace_back(sorting_key(node), tile_html(node, band));
  }
  std::stable_sort(tiles.begin(), tiles.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  Html cells;
  for (const auto& tile : tiles) cells += tile.second;
  const Html legend =
      separated({badge_html(kGoodLook, "ok"), badge_html(kBadLook, "problems"),
                 badge_html(kUnknownLook, "unknown"), badge_html(kQuietLook, "no answer")},
                " ");
  return markup("<div class=\"nodes\">\n{}</div>\n<p>{}</p>\n", cells, legend);
}

Html band_html(const Band& band) {
  const Html heading = markup("<p class=\"band\"><a href=\"#{}\"><b>{}</b></a> {} {}{}</p>\n",
                              band.target, band.label, badge_html(band.look, band.state),
                              counted(band.nodes.size(), "node"), band.is_odd ? ", odd" : "");
  Html cells;
  if (band.nodes.size() <= kMostTilesInBand) {
    for (const std::string& node : band.nodes) cells += tile_html(node, band);
    return heading + markup("<div class=\"nodes\">\n{}</div>\n", cells);
  }
  for (const std::string& node : band.nodes) cells += markup(R"(<i title="{}"></i>)", node);
  return heading + markup("<a class=\"dots {}\" href=\"#{}\" aria-label=\"{}\">{}</a>\n",
                          band.look.style, band.target, band.label, cells);
}

}  // namespace

Html node_grid_html(const Json& report) {
  const std::vector<Band> bands = bands_of(report);
  std::size_t total = 0;
  for (const Band& band : bands) total += band.nodes.size();
  Html content;
  if (total > kMostTiles) {
    for (const Band& band : bands) content += band_html(band);
  } else if (total > 0) {
    content = tiles_by_name(bands);
  }
  return section_html({}, "nodes", "Nodes", content);
}

}  // namespace cudavet
