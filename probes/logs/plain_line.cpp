#include <array>

#include "probes/logs/transcript.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

struct Spelling {
  std::string_view bytes;
  std::string_view plain;
};

// What word processors and web pages put in place of plain characters.
constexpr std::array<Spelling, 28> kSpellings{
    {{"\u00a0", " "}, {"\u2002", " "},  {"\u2003", " "},  {"\u2007", " "},  {"\u2009", " "},
     {"\u202f", " "}, {"\u3000", " "},  {"\u200b", ""},   {"\ufeff", ""},   {"\u00ad", ""},
     {"\u2018", "'"}, {"\u2019", "'"},  {"\u201c", "\""}, {"\u201d", "\""}, {"\u2010", "-"},
     {"\u2011", "-"}, {"\u2013", "-"},  {"\u2014", "--"}, {"\u2212", "-"},  {"\u2026", "..."},
     {"\uff1a", ":"}, {"\uff0c", ", "}, {"&gt;", ">"},    {"&lt;", "<"},    {"&quot;", "\""},
     {"&#39;", "'"},  {"&amp;", "&"},   {"&nbsp;", " "}}};

// The length of the terminal escape sequence at the start of `rest`. Copying often drops the escape
// character or replaces it with a placeholder.
std::size_t sequence_length(std::string_view rest) {
  constexpr std::size_t kLongest = 256;
  rest = rest.substr(0, kLongest);
  if (rest.starts_with("\033]")) {
    const std::size_t end = rest.find_first_of("\a\033", 2);
    return end == std::string::npos ? 2 : end + (rest[end] == '\a' ? 1 : 2);
  }
  if (rest.starts_with("\033(")) return 3;
  for (const std::string_view start : {"\033[", "^[[", "\u241b[", "\ufffd[", "["}) {
    if (!rest.starts_with(start)) continue;
    const std::size_t end = rest.find_first_not_of("0123456789;?", start.size());
    if (end == std::string::npos) return 0;
    constexpr std::size_t kLongestBare = 8;
    const bool is_bare_colour = rest[end] == 'm' && end > 1 && end <= kLongestBare &&
                                !rest.substr(end + 1).starts_with(']');
    return (start == "[" ? is_bare_colour : is_alphanumeric(rest[end])) ? end + 1 : 0;
  }
  return 0;
}

// Whether `line` starts like `shape`, in which 9 stands for any digit.
bool has_shape(std::string_view line, std::string_view shape) {
  return line.size() >= shape.size() &&
         std::equal(shape.begin(), shape.end(), line.begin(),
                    [](char wanted, char c) { return wanted == '9' ? is_digit(c) : wanted == c; });
}

std::size_t prefix_length(std::string_view line) {
  const auto through = [&](char last) {
    return line.find(last) == std::string::npos ? line.size() : line.find(last) + 1;
  };
  if (line.starts_with(' ') || line.starts_with('>')) return 1;
  if (line.starts_with("```") || line.starts_with("~~~")) return 3;
  if (has_shape(line, "9999-99-99T99:99")) return through(' ');
  if (has_shape(line, "[9999-99-99") || has_shape(line, "[99:99:99")) return through(']');
  if (has_shape(line, "99:99:99 ")) return through(' ');
  return 0;
}

constexpr auto kIsOrdinary = [] {
  std::array<bool, 256> table{};
  for (unsigned c = '!'; c <= '~'; ++c)
    table.at(c) = c != '[' && c != '^' && c != '&' && c != '*' && c != '\\';
  return table;
}();

// Takes one special character or sequence off the front.
std::string_view take_special(std::string_view& rest) {
  const auto take = [&](std::size_t count, std::string_view as) {
    rest.remove_prefix(std::min(count, rest.size()));
    return as;
  };
  if (const std::size_t length = sequence_length(rest)) return take(length, "");
  if (rest.starts_with("**") && !rest.starts_with("***")) return take(2, "");
  if (rest.starts_with("***")) return take(3, "***");
  if (rest.front() == '\\' || rest.front() == '[') return take(1, rest.substr(0, 1));
  for (const Spelling& spelling : kSpellings) {
    if (rest.starts_with(spelling.bytes)) return take(spelling.bytes.size(), spelling.plain);
  }
  if (const std::size_t length = harmless_character(rest))
    return take(length, rest.substr(0, length));
  return take(1, " ");
}

}  // namespace

void make_plain(std::string_view line, std::string& plain) {
  plain.clear();
  const auto add = [&](char c) {
    if (c != ' ' || (!plain.empty() && plain.back() != ' ')) plain += c;
  };
  while (!line.empty()) {
    std::size_t end = 0;
    while (end < line.size() && (kIsOrdinary[static_cast<unsigned char>(line[end])] ||
                                 (line[end] == ' ' && end > 0 && line[end - 1] != ' ')))
      ++end;
    plain += line.substr(0, end);
    line.remove_prefix(end);
    if (line.empty()) break;
    if (line.front() == ' ') {
      add(' ');
      line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
      continue;
    }
    for (const char c : take_special(line)) add(c);
  }
  std::size_t start = 0;
  while (const std::size_t more = prefix_length(std::string_view(plain).substr(start)))
    start += more;
  plain.erase(0, start);
  if (plain.ends_with(' ')) plain.pop_back();
}

}  // namespace cudavet
