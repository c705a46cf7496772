#include "cli/output/html/markup.h"

#include "cli/output/html/embedded.h"
#include "cli/output/html/sections.h"
#include "resolver/util/strings.h"

namespace cudavet {

Html::Html(std::string_view content) : source_(printable(content)) {
  for (const auto& [special, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}})
    source_ = replace_all(std::move(source_), special, entity);
}

Html& Html::operator+=(const Html& more) {
  source_ += more.source_;
  return *this;
}

Html Html::filled(std::string_view pattern, std::initializer_list<Html> pieces) {
  Html result;
  for (const Html& piece : pieces) {
    const std::size_t hole = pattern.find("{}");
    result.source_ += pattern.substr(0, hole);
    result += piece;
    pattern.remove_prefix(hole + 2);
  }
  result.source_ += pattern;
  return result;
}

Html separated(const std::vector<Html>& pieces, const Html& separator) {
  Html result;
  for (const Html& piece : pieces) {
    if (!piece.empty() && !result.empty()) result += separator;
    result += piece;
  }
  return result;
}

StateLook verdict_look(std::string_view verdict) {
  return verdict == "ok" ? kGoodLook : verdict == "problems" ? kBadLook : kUnknownLook;
}

Html section_html(const PageScope& scope, std::string_view name, const Html& title,
                  const Html& content) {
  if (content.empty()) return {};
  const Html heading =
      scope.prefix.empty() ? markup("<h2>{}</h2>", title) : markup("<h3>{}</h3>", title);
  return markup("<section id=\"{}\">{}\n{}</section>\n", scope.id(name), heading, content);
}

Html badge_html(const StateLook& look, const Html& word) {
  return markup(R"(<span class="badge {}">{} {}</span>)", look.style, look.symbol, word);
}

Html prose_html(std::string_view sentence) {
  const Strings pieces = split(sentence, "`");
  if (pieces.size() % 2 == 0 || has(sentence, "``")) return sentence;
  Html result;
  for (std::size_t i = 0; i < pieces.size(); ++i)
    result += i % 2 == 1 ? markup("<code>{}</code>", pieces[i]) : Html(pieces[i]);
  return result;
}

Html commands_html(const Strings& lines) {
  Html block;
  for (const std::string& line : lines) {
    if (!block.empty()) block += markup("\n");
    block += line.starts_with("#") ? markup(R"(<span class="faint">{}</span>)", line) : Html(line);
  }
  return around("<div class=\"commands\"><pre>{}</pre></div>\n", block);
}

Html table_html(const Strings& headings, const Html& rows) {
  if (rows.empty()) return {};
  Html head;
  for (const std::string& heading : headings) head += markup("<th>{}</th>", heading);
  return markup(
      "<div class=\"scroll\"><table class=\"plain\"><thead><tr>{}</tr></thead>\n"
      "<tbody>{}</tbody></table></div>\n",
      head, rows);
}

Html group_links_html(const Strings& ids) {
  const auto link = [](const std::string& id) {
    return markup(R"(<a href="#group-{}">{}</a>)", id, id);
  };
  return separated(list_of(ids, link), ", ");
}

std::string html_document(const Html& title, const Html& style, const Html& body) {
  // The content security policy allows only this hash of page.js. After an edit, the browser's
  // console shows the new one.
  constexpr const char* kHash = "sha256-gSEXzLQ8CQktIzAfou7/UUYowWL+Hysi6VKgQCVgec4=";
  return markup(embedded::page_html, kHash, title, markup(embedded::shared_css) + style, body,
                markup(embedded::page_js))
      .source();
}

}  // namespace cudavet
