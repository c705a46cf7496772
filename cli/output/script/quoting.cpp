#include <array>

#include "cli/output/script/command.h"
#include "resolver/util/format.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

using Part = Word::Part;
using PartNames = std::array<const char*, 5>;

const char* name_in(const PartNames& names, Part part) {
  return names.at(static_cast<std::size_t>(part));
}

bool is_plain(std::string_view value) {
  return all(value, [](char c) { return is_alphanumeric(c) || has("_-+./:,=@%", {&c, 1}); });
}

bool is_inert_in_double_quotes(std::string_view value) {
  return printable(value) == value && value.find_first_of("$`\\\"!") == std::string::npos;
}

std::string shell_literal(const std::string& value) {
  if (is_plain(value)) return value;
  if (printable(value) != value) return "$'" + printable(value, "\\'") + "'";
  if (is_inert_in_double_quotes(value)) return text("\"{}\"", value);
  return "'" + replace_all(value, "'", "'\\''") + "'";
}

// Puts `escape` before each `special` character. `spell_byte` renders unprintable bytes.
template <class SpellByte>
std::string escaped(std::string_view value, std::string_view special, char escape,
                    SpellByte spell_byte) {
  std::string result;
  while (!value.empty()) {
    const std::size_t length = harmless_character(value);
    if (length == 1 && has(special, value.substr(0, 1))) result += escape;
    result += length == 0 ? spell_byte(static_cast<unsigned>(static_cast<unsigned char>(value[0])))
                          : std::string(value.substr(0, length));
    value.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

// Windows PowerShell reads files in the machine's code page and treats curly quotes as quotes, so
// only ASCII is written literally.
std::string powershell_text(std::string_view value) {
  const auto is_shown = [](char c) { return c >= ' ' && c <= '~'; };
  std::string result;
  for (std::size_t at = 0; at < value.size();) {
    if (is_shown(value[at])) {
      if (has("`$\"", value.substr(at, 1))) result += '`';
      result += value[at++];
      continue;
    }
    Strings bytes;
    for (; at < value.size() && !is_shown(value[at]); ++at)
      bytes.push_back(std::to_string(static_cast<unsigned char>(value[at])));
    result += text("$([Text.Encoding]::UTF8.GetString([byte[]]({})))", join(bytes, ","));
  }
  return result;
}

}  // namespace

std::string shell_word(const Word& word) {
  if (word.part == Part::none) return word.before.empty() ? "''" : shell_literal(word.before);
  const char* part =
      name_in({"", "$HOME", "$(uname -r)", "$(id -un)", "$CUDAVET_MIRROR"}, word.part);
  if (is_inert_in_double_quotes(word.before + word.after))
    return text("\"{}{}{}\"", word.before, part, word.after);
  return text("{}\"{}\"{}", shell_literal(word.before), part, shell_literal(word.after));
}

std::string shell_line(const Command& command) { return spelled(command, shell_word); }

std::string fish_word(const Word& word) {
  const auto literal = [](const std::string& value) {
    return "'" +
           escaped(value, "\\'", '\\', [](unsigned byte) { return text("'\\X{:02x}'", byte); }) +
           "'";
  };
  if (word.part == Part::none) return literal(word.before);
  return (word.before.empty() ? "" : literal(word.before)) +
         name_in({"", "\"$HOME\"", "(uname -r)", "(id -un)", "\"$CUDAVET_MIRROR\""}, word.part) +
         literal(word.after);
}

std::string lua_word(const Word& word) {
  const auto literal = [](const std::string& value) {
    return "\"" +
           escaped(value, "\\\"", '\\', [](unsigned byte) { return text("\\{:03}", byte); }) + "\"";
  };
  if (word.part == Part::none) return literal(word.before);
  const char* part = name_in({"", R"(os.getenv("HOME"))", R"(subprocess("uname -r"))",
                              R"(os.getenv("USER"))", R"(os.getenv("CUDAVET_MIRROR"))"},
                             word.part);
  return text("{}{} .. {}", word.before.empty() ? "" : literal(word.before) + " .. ", part,
              literal(word.after));
}

std::string powershell_word(const Word& word) {
  return text(
      "\"{}{}{}\"", powershell_text(word.before),
      name_in({"", "$HOME", "$(uname -r)", "$([Environment]::UserName)", "$($env:CUDAVET_MIRROR)"},
              word.part),
      powershell_text(word.after));
}

std::string powershell_line(const Command& command) {
  // PowerShell splits a bare word at a comma, and an option at a dot or a colon.
  const std::string line = spelled(command, [](const Word& word) {
    const bool is_bare = word.part == Part::none && !word.before.empty() && is_plain(word.before) &&
                         word.before != "--" &&
                         word.before.find_first_of(
                             word.before.starts_with('-') ? ",@%.:" : ",@%") == std::string::npos;
    return is_bare ? word.before : powershell_word(word);
  });
  return line.starts_with('"') ? "& " + line : line;
}

std::string data_string(std::string_view value) {
  static constexpr unsigned kLastAscii = 0x7f;
  static constexpr unsigned kReplacement = 0xfffd;
  return "\"" +
         escaped(value, "\\\"", '\\',
                 [](unsigned byte) {
                   return text("\\u{:04x}", byte > kLastAscii ? kReplacement : byte);
                 }) +
         "\"";
}

std::string comment(std::string_view remark) { return "# " + printable(remark); }

std::string spelled(const std::vector<Word>& list, std::string (*spell)(const Word&),
                    std::string_view separator) {
  return join(list_of(list, [&](const Word& word) { return spell(word); }), separator);
}

}  // namespace cudavet
