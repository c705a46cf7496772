#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "resolver/util/strings.h"

// Commands and settings as data, which each kind of script spells in its own way.
namespace cudavet {

// Literal text, perhaps around one thing that is known only where the script runs.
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

// A path in the folder that holds all that scripts install.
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
    prepend_output,  // the same, with what `words` prints when it is run
    add_flag,        // after a space
    drop,            // from Windows's PATH, with any repeated entry
  };

  Verb verb;
  std::string variable;
  std::vector<Word> words;  // the value, or the entries in order
};

using Settings = std::vector<Setting>;

// The one place where text becomes code. Each result means exactly its value, and is a single line
// of printable characters.
std::string shell_word(const Word& word);
std::string shell_line(const Command& command);
std::string fish_word(const Word& word);
std::string lua_word(const Word& word);
std::string powershell_word(const Word& word);
std::string powershell_line(const Command& command);
// For JSON, TOML and YAML alike.
std::string data_string(std::string_view value);
std::string comment(std::string_view remark);

// The words in one line, each spelled by `spell`.
std::string spelled(const std::vector<Word>& list, std::string (*spell)(const Word&),
                    std::string_view separator = " ");

}  // namespace cudavet
