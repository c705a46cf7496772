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

// The part of a page that tells of one machine or group, or of the whole.
struct PageScope {
  std::string prefix;  // of its ids; empty for the whole

  std::string id(std::string_view name) const { return prefix + std::string(name); }
};

// Nothing, if there is no content.
Html section_html(const PageScope& scope, std::string_view name, const Html& title,
                  const Html& content);
Html badge_html(const StateLook& look, const Html& word);
// Keeps the `code` of a sentence.
Html prose_html(std::string_view sentence);
Html commands_html(const Strings& lines);
// `rows` are <tr> elements. Nothing, if there are none.
Html table_html(const Strings& headings, const Html& rows);
Html group_links_html(const Strings& ids);

// `machine` is a report, one of its `machines` or one of its `groups`. A section that has nothing
// to tell is left out.

Html stack_html(const Json& machine, const PageScope& scope);
Html findings_html(const Json& machine, const PageScope& scope);
// The fixes, the conflicts and what to run next.
Html advice_html(const Json& machine, const PageScope& scope);
Html loads_html(const Json& machine, const PageScope& scope);
Html test_steps_html(const Json& report);
Html node_grid_html(const Json& report);
// All that follows the verdict.
Html cluster_html(const Json& report);

// Whether it is an error or a warning, and not ignored.
bool is_counted_finding(const Json& finding);
StateLook finding_look(const Json& finding);
Html finding_link_html(const Json& finding, const PageScope& scope, const Html& label);
// The title, the costs, the caveats and the commands. Its findings are those of `machine`.
Html fix_html(const Json& fix, const Html& rank, const Json& machine, const PageScope& scope);
// Each model once, with its compute capability.
Html gpus_html(const Json& facts);

Html shared_css();
Html report_css();
Html matrix_css();

// `style` is added to the one that all pages share.
std::string html_document(const Html& title, const Html& style, const Html& body);

}  // namespace cudavet
