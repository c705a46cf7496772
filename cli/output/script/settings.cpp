#include "cli/output/script/settings.h"

#include "resolver/model/error.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using Verb = Setting::Verb;

// Merges a variable's prepends into one setting, so that a second run can detect it.
Settings merged(const Settings& settings) {
  Settings result;
  for (const Setting& setting : settings) {
    const auto last = std::find_if(result.rbegin(), result.rend(), [&](const Setting& earlier) {
      return earlier.variable == setting.variable;
    });
    if (setting.verb == Verb::prepend && last != result.rend() && last->verb == Verb::prepend) {
      std::erase_if(last->words, [&](const Word& word) {
        return any(setting.words,
                   [&](const Word& other) { return shell_word(other) == shell_word(word); });
      });
      last->words.insert(last->words.begin(), setting.words.begin(), setting.words.end());
    } else {
      result.push_back(setting);
    }
  }
  return result;
}

Settings merged_for_linux(const Settings& settings) {
  if (any_with(settings, &Setting::verb, Verb::drop))
    throw InputError("this fix changes the PATH of Windows, which takes --script powershell.");
  return merged(settings);
}

// Joins two shell words into one around `between`, which must be safe in double quotes.
std::string joined(const std::string& first, const std::string& between,
                   const std::string& second) {
  const auto opened = [](const std::string& word) {
    return word.find_first_of("'\"") == std::string::npos ? "\"" + word + "\"" : word;
  };
  const std::string head = opened(first);
  const std::string tail = opened(second);
  return (head.ends_with('"') ? head.substr(0, head.size() - 1) : head + "\"") + between +
         (tail.starts_with('"') ? tail.substr(1) : "\"" + tail);
}

std::string search_path(const std::vector<Word>& entries) {
  std::string path;
  for (const Word& entry : entries)
    path = path.empty() ? shell_word(entry) : joined(path, ":", shell_word(entry));
  return path;
}

Strings for_shell(const Settings& settings, bool guarded) {
  Strings lines;
  for (const auto& [verb, variable, list] : merged_for_linux(settings)) {
    std::string value = search_path(list);
    if (verb == Verb::prepend_output) {
      lines.push_back(text("cudavet_folders=$({}) || cudavet_folders=", shell_line(list)));
      value = "\"$cudavet_folders\"";
    }
    std::string line = text("export {}={}", variable, value);
    std::string guard;
    if (verb == Verb::unset) {
      line = "unset " + variable;
    } else if (verb == Verb::add_flag) {
      line = text("export {}={}", variable, joined("", text("${{{}:-}} ", variable), value));
      guard = text("\"${{{}:-}}\" in *{}", variable, value);
    } else if (verb != Verb::set) {
      // An unset variable must not leave an empty entry, which would search the working folder.
      line = text("export {}={}", variable, joined(value, text("${{{0}:+:${0}}}", variable), ""));
      guard = text("\"${{{}:-}}:\" in {}:*", variable, value);
    }
    if (verb == Verb::prepend_output) line = text("[ -z {} ] || {}", value, line);
    lines.push_back(guarded && !guard.empty() ? text("case {}) ;; *) {} ;; esac", guard, line)
                                              : line);
  }
  return lines;
}

}  // namespace

Strings shell_settings(const Settings& settings) { return for_shell(settings, true); }

Strings typed_settings(const Settings& settings) { return for_shell(settings, false); }

Strings fish_settings(const Settings& settings) {
  Strings lines;
  for (const auto& [verb, variable, list] : merged_for_linux(settings)) {
    const std::string value = spelled(list, fish_word);
    if (verb == Verb::set) {
      lines.push_back(text("set -gx {} {}", variable, value));
    } else if (verb == Verb::unset) {
      lines.push_back("set -eg " + variable);
    } else if (verb == Verb::add_flag) {
      append(
          lines,
          {text("set -l cudavet_flag {}", value),
           text("string match -qr -- (string escape --style=regex -- $cudavet_flag)'$' \"${0}\"; "
                "or set -gx {0} \"${0} $cudavet_flag\"",
                variable)});
    } else {
      append(lines,
             {text("set -l cudavet_folders {}",
                   verb == Verb::prepend ? value : text("(command {} | string split -n :)", value)),
              text("for cudavet_entry in ${}; contains -- $cudavet_entry $cudavet_folders ''; "
                   "or set -a cudavet_folders $cudavet_entry; end",
                   variable),
              text("set -gx {} $cudavet_folders; set -e cudavet_entry", variable)});
    }
  }
  lines.emplace_back("true");
  return lines;
}

Strings powershell_settings(const Settings& settings) {
  Strings lines;
  for (const auto& [verb, variable, list] : merged(settings)) {
    const std::string value = spelled(list, powershell_word, ", ");
    if (verb == Verb::set || verb == Verb::unset) {
      lines.push_back(text("$env:{} = {}", variable, verb == Verb::set ? value : "$null"));
    } else if (verb == Verb::drop) {
      lines.push_back(text(
          R"($env:{0} = ($env:{0} -split ';' | Where-Object {{ $_ -and $_.Trim('"').TrimEnd('\') -cnotin @({1}) }} | Select-Object -Unique) -join ';')",
          variable, value));
    } else if (verb == Verb::add_flag) {
      lines.push_back(text(R"(if (-not "$env:{0}".EndsWith({1})) {{ $env:{0} += " " + {1} }})",
                           variable, value));
    } else {
      lines.push_back(
          text("$env:{0} = (@({1}) + $env:{0} | ForEach-Object {{ "
               "\"$_\".Split([IO.Path]::PathSeparator) }} | "
               "Where-Object {{ $_ }} | Select-Object -Unique) -join [IO.Path]::PathSeparator",
               variable, verb == Verb::prepend ? value : "& " + spelled(list, powershell_word)));
    }
  }
  return lines;
}

Strings typed_powershell_settings(const Settings& settings) {
  Strings lines;
  for (const Setting& setting : merged(settings)) {
    lines.push_back(setting.verb == Verb::prepend
                        ? text(R"($env:{0} = {1} + ";$env:{0}")", setting.variable,
                               spelled(setting.words, powershell_word, R"( + ";" + )"))
                        : powershell_settings({setting}).front());
  }
  return lines;
}

Strings module_settings(const Settings& settings) {
  Strings lines;
  for (const auto& [verb, variable, list] : merged_for_linux(settings)) {
    if (any(list, [](const Word& word) { return has(word.before + word.after, "\n"); })) {
      lines.push_back(text(
          R"(LmodMessage("Not done by this file: {} needs a line break, after which Lmod would have the shell run the rest."))",
          variable));
    } else if (verb == Verb::set || verb == Verb::unset) {
      // pushenv brings the old value back on unloading.
      lines.push_back(text(R"(pushenv("{}", {}))", variable,
                           verb == Verb::set ? lua_word(list.front()) : "false"));
    } else if (verb == Verb::add_flag) {
      lines.push_back(text(R"(pushenv("{0}", (os.getenv("{0}") or "") .. " " .. {1}))", variable,
                           lua_word(list.front())));
    } else if (verb == Verb::prepend) {
      for (auto entry = list.rbegin(); entry != list.rend(); ++entry)
        lines.push_back(text(R"(prepend_path("{}", {}))", variable, lua_word(*entry)));
    } else {
      append(lines, {text("local folders = subprocess({})", lua_word(shell_line(list))),
                     text(R"(if folders ~= "" then prepend_path("{}", folders) end)", variable)});
    }
  }
  return lines;
}

namespace {

// CUDA 13 and recent cuDNN releases keep their DLLs in bin\x64.
Setting dlls_first(const Word& prefix) {
  return {
      Verb::prepend, "PATH", {prefix + kWindowsLibraries, prefix + kWindowsLibraries + "\\x64"}};
}

}  // namespace

Settings toolkit_settings(const Word& prefix, const std::string& libraries,
                          const Variables& present) {
  const bool is_windows = libraries == kWindowsLibraries;
  Settings settings;
  for (const std::string& variable : toolkit_variables_to_set(present, is_windows))
    settings.push_back({Verb::set, variable, {prefix}});
  if (present.contains("CUDACXX"))
    settings.push_back(
        {Verb::set, "CUDACXX", {prefix + (is_windows ? "\\bin\\nvcc.exe" : "/bin/nvcc")}});
  if (is_windows) {
    settings.push_back(dlls_first(prefix));
    return settings;
  }
  append(settings, {{Verb::prepend, "PATH", {prefix + "/bin"}},
                    {Verb::prepend, "LD_LIBRARY_PATH", {prefix + libraries}}});
  return settings;
}

Settings cudnn_settings(const Word& prefix, const std::string& libraries,
                        const Variables& present) {
  Settings settings;
  for (const std::string& variable : cudnn_variables_to_set(present)) {
    settings.push_back(
        {Verb::set, variable, {prefix + (has(variable, "INCLUDE") ? "/include" : "")}});
  }
  if (libraries == kWindowsLibraries) {
    settings.push_back(dlls_first(prefix));
    return settings;
  }
  append(settings, {{Verb::prepend, "CPATH", {prefix + "/include"}},
                    {Verb::prepend, "LIBRARY_PATH", {prefix + libraries}},
                    {Verb::prepend, "LD_LIBRARY_PATH", {prefix + libraries}}});
  return settings;
}

}  // namespace cudavet
