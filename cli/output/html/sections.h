#pragma once

#include "cli/output/html/markup.h"
#include "resolver/util/json.h"
#include "resolver/util/strings.h"

namespace cudavet {

// How a state looks: a class for its colour, and a symbol for where there is no colour.
struct StateLook {
  const char* style;
  const char* symbol;
};

inline constexpr StateLook kGoodLook{"good", "✓"};
inline constexpr StateLook kWarningLook{"warn", "!"};
inline constexpr StateLook kBadLook{"bad", "✗"};
inline constexpr StateLook kUnknownLook{"open", "?"};
inline constexpr StateLook kQuietLook{"quiet", "–"};

StateLook verdict_look(std::string_view verdict);

// The part of a page about one machine, one group or the whole report.
struct PageScope {
  std::string prefix;  // for its element ids; empty for the whole report

  std::string id(std::string_view name) const { return prefix + std::string(name); }
};

// Empty if `content` is empty.
Html section_html(const PageScope& scope, std::string_view name, const Html& title,
                  const Html& content);
Html badge_html(const StateLook& look, const Html& word);
// Renders the `backticked` parts of a sentence as code.
Html prose_html(std::string_view sentence);
Html commands_html(const Strings& lines);
// `rows` are <tr> elements. Empty if there are no rows.
Html table_html(const Strings& headings, const Html& rows);
Html group_links_html(const Strings& ids);

// `machine` is a report or one of its `machines` or `groups`. Empty sections are omitted.

Html stack_html(const Json& machine, const PageScope& scope);
Html findings_html(const Json& machine, const PageScope& scope);
// The fixes, the conflicts and what to run next.
Html advice_html(const Json& machine, const PageScope& scope);
Html loads_html(const Json& machine, const PageScope& scope);
Html test_steps_html(const Json& report);
Html node_grid_html(const Json& report);
// Everything after the verdict on a cluster's page.
Html cluster_html(const Json& report);

// Whether it is an error or a warning, and not ignored.
bool is_counted_finding(const Json& finding);
StateLook finding_look(const Json& finding);
Html finding_link_html(const Json& finding, const PageScope& scope, const Html& label);
// A fix's title, costs, caveats and commands. The findings that it names are in `machine`.
Html fix_html(const Json& fix, const Html& rank, const Json& machine, const PageScope& scope);
// Each model once, with its compute capability.
Html gpus_html(const Json& facts);

// `style` is added to the CSS that all pages share.
std::string html_document(const Html& title, const Html& style, const Html& body);

}  // namespace cudavet
