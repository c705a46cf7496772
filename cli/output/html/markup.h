#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cudavet {

// Markup with a {} for each piece. It must be a compile-time constant, so probed text cannot be.
template <std::size_t Holes>
struct HtmlPattern {
  // NOLINTNEXTLINE(google-explicit-constructor): it is written as a string literal.
  consteval HtmlPattern(const char* literal) : source(literal) {
    std::size_t holes = 0;
    for (std::size_t i = 1; i < source.size(); ++i) {
      if (source[i - 1] == '{' && source[i] == '}') ++holes;
    }
    if (holes != Holes) throw std::logic_error("each piece needs one {}");
  }

  std::string_view source;
};

// An HTML fragment. Strings are escaped on conversion, so tags come only from markup().
class Html {
 public:
  // NOLINTBEGIN(google-explicit-constructor): escaping is what happens by default.
  Html() = default;
  Html(std::string_view content);
  Html(const std::string& content) : Html(std::string_view(content)) {}
  Html(const char* content) : Html(std::string_view(content)) {}
  // NOLINTEND(google-explicit-constructor)

  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) {
    first += second;
    return first;
  }

  bool empty() const { return source_.empty(); }
  const std::string& source() const { return source_; }

  template <class... Pieces>
  friend Html markup(HtmlPattern<sizeof...(Pieces)> pattern, const Pieces&... pieces);

 private:
  static Html filled(std::string_view pattern, std::initializer_list<Html> pieces);

  std::string source_;
};

// A {} may stand between tags or in a quoted attribute. In a link it must follow a '#'.
template <class... Pieces>
Html markup(HtmlPattern<sizeof...(Pieces)> pattern, const Pieces&... pieces) {
  return Html::filled(pattern.source, {Html(pieces)...});
}

// Wraps `content` in `pattern`, or returns nothing if `content` is empty.
inline Html around(HtmlPattern<1> pattern, const Html& content) {
  return content.empty() ? Html() : markup(pattern, content);
}

// Joins the non-empty pieces.
Html separated(const std::vector<Html>& pieces, const Html& separator);

}  // namespace cudavet
