#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "resolver/util/strings.h"

// Commands and settings as data, which each script format renders in its own syntax.
namespace cudavet {

// Literal text, optionally around one value that is known only when the script runs.
struct Word {
  enum class Part { none, home, kernel, user, mirror };

  // NOLINTBEGIN(google-explicit-constructor): most words are literals.
  Word(std::string literal) : before(std::move(literal)) {}
  Word(const char* literal) : before(literal) {}
  // NOLINTEND(google-explicit-constructor)
  Word(std::string first, Part middle, std::string last)
      : before(std::move(first)), part(middle), after(std::move(last)) {}

  Word operator+(const std::string& more) const {
    Word longer = *this;
    (part == Part::none ? longer.before : longer.after) += more;
    return longer;
  }

  std::string before;
  Part part = Part::none;
  std::string after;
};

// A path under ~/.cudavet, where scripts install everything.
inline Word in_own_folder(const std::string& relative) {
  return {"", Word::Part::home, "/.cudavet/" + relative};
}

using Command = std::vector<Word>;

inline Command operator+(Command command, const Strings& literals) {
  command.insert(command.end(), literals.begin(), literals.end());
  return command;
}

struct Setting {
  enum class Verb {
    set,
    unset,
    prepend,         // to a search path
    prepend_output,  // prepend the output of the command `words`
    add_flag,        // after a space
    drop,            // from Windows's PATH, with any repeated entry
  };

  Verb verb;
  std::string variable;
  std::vector<Word> words;  // the value, or the entries in order
};

using Settings = std::vector<Setting>;

// All quoting happens here. Each result evaluates to exactly its input, and is a single line of
// printable characters.
std::string shell_word(const Word& word);
std::string shell_line(const Command& command);
std::string fish_word(const Word& word);
std::string lua_word(const Word& word);
std::string powershell_word(const Word& word);
std::string powershell_line(const Command& command);
// A quoted string that is valid in JSON, TOML and YAML.
std::string data_string(std::string_view value);
std::string comment(std::string_view remark);

// Quotes each word with `spell` and joins them.
std::string spelled(const std::vector<Word>& list, std::string (*spell)(const Word&),
                    std::string_view separator = " ");

}  // namespace cudavet
