// Shell completions, generated from the option declarations.

#include "cli/commands/commands.h"
#include "cli/commands/output.h"
#include "cli/output/script/command.h"
#include "cli/output/script/scripts.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using Commands = std::vector<CommandHelp>;

// An option's values or a command's operands. Empty if it takes a file or free text.
std::string choices_for(const std::string& name) {
  const std::map<std::string, Strings> choices{
      {"--format", words("text json markdown html")},
      {"--script", script_kinds()},
      {"--os", words("linux windows wsl")},
      {"--arch", words("x86_64 aarch64 ppc64le")},
      {"--fail-on", words("warning error")},
      {"--via", words("apt dnf conda pip uv")},
      {"--keep", words("driver cuda cudnn compiler python")},
      {"--ignore", code_names()},
      {"codes", code_names()},
      {"completions", words("bash zsh fish")},
      {"kb", {"validate"}},
      {"install", {"cuda", "cudnn"}}};
  const auto found = choices.find(name);
  return found == choices.end() ? "" : join(found->second, " ");
}

Strings for_bash(const Commands& commands) {
  Strings names;
  Strings of_commands;
  Strings of_options;
  for (const CommandHelp& command : commands) {
    names.push_back(command.name);
    Strings flags;
    for (const OptionHelp& option : command.options) {
      append(flags, option.names);
      if (!option.type.empty())
        add_once(of_options, text("    {}) offered='{}' ;;", join(option.names, "|"),
                                  choices_for(option.names.back())));
    }
    of_commands.push_back(text("    {}) flags='{}' offered='{}' ;;", command.name, join(flags, " "),
                               choices_for(command.name)));
  }
  Strings lines{"# shellcheck shell=bash", "_cudavet() {",
                "  local typed=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} flags offered",
                "  [[ $command != -* ]] || command=check", "  case $command in"};
  append(lines, of_commands);
  append(lines,
         {"  esac", text("  ((COMP_CWORD > 1)) || offered='{}'", join(names, " ")),
          "  [[ $typed != -* ]] || offered=$flags", "  case ${COMP_WORDS[COMP_CWORD - 1]} in"});
  append(lines, of_options);
  append(lines, {"  esac", "  # shellcheck disable=SC2207  # none of these words has a space",
                 R"(  COMPREPLY=($(compgen -W "$offered" -- "$typed")))", "}",
                 "complete -o default -F _cudavet cudavet"});
  return lines;
}

Strings for_fish(const Commands& commands) {
  Strings lines;
  for (const CommandHelp& command : commands) {
    lines.push_back(text("complete -c cudavet -n __fish_use_subcommand -f -a {} -d {}",
                         command.name, fish_word(command.summary)));
    const std::string start =
        text("complete -c cudavet -n '__fish_seen_subcommand_from {}{}'", command.name,
             command.name == "check" ? "; or __fish_use_subcommand" : "");
    if (const std::string choices = choices_for(command.name); !choices.empty())
      lines.push_back(text("{} -f -a '{}'", start, choices));
    for (const OptionHelp& option : command.options) {
      std::string line = start;
      for (const std::string& name : option.names)
        line += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      const std::string choices = choices_for(option.names.back());
      lines.push_back(text("{}{} -d {}", line,
                           !choices.empty()      ? text(" -x -a '{}'", choices)
                           : option.type.empty() ? ""
                                                 : " -r",
                           fish_word(option.help)));
    }
  }
  return lines;
}

Strings for_zsh(const Commands& commands) {
  const auto offer = [](const std::string& name) {
    return choices_for(name).empty() ? "_files" : "(" + choices_for(name) + ")";
  };
  Strings names;
  Strings cases;
  for (const CommandHelp& command : commands) {
    names.push_back(shell_word(command.name + ":" + command.summary));
    Strings specs{shell_word("*:operand:" + offer(command.name))};
    for (const OptionHelp& option : command.options) {
      for (const std::string& name : option.names) {
        specs.push_back(shell_word(text(
            "*{}[{}]{}", name, replace_all(option.help, ":", "\\:"),
            option.type.empty() ? "" : text(":{}:{}", option.type, offer(option.names.back())))));
      }
    }
    cases.push_back(text("  {}) _arguments {} ;;", command.name, join(specs, " \\\n    ")));
  }
  Strings lines{"#compdef cudavet",
                text("local command=check; local -a known=({})", join(names, "\n  ")),
                "if [[ $words[2] != -* ]]; then",
                "  ((CURRENT > 2)) || { _describe command known; return }",
                "  command=$words[2]; shift words; ((CURRENT--))",
                "fi",
                "case $command in"};
  append(lines, cases);
  lines.emplace_back("esac");
  return lines;
}

constexpr const char* kDescription =
    "cudavet checks that the GPU, driver, CUDA, cuDNN and frameworks are compatible, and says "
    "which copy of each library really loads. With no command, it runs check. Only "
    "install and uninstall change anything, and only install uses the network.";
constexpr const char* kStatuses =
    "0 if there is no error, 1 if there is one, 2 if the call or its input is unusable, and 3 if "
    "too little is known. run passes on its command's status, and diff gives 1 for a difference.";

}  // namespace

int run_completions(const Options& options) {
  const std::map<std::string, Strings (*)(const Commands&)> writers{
      {"bash", for_bash}, {"zsh", for_zsh}, {"fish", for_fish}, {"man", man_page}};
  if (options.operands.size() != 1)
    throw InputError("'completions' takes one shell: bash, zsh or fish.");
  require_one_of("completions", options.operands.front(), {"bash", "zsh", "fish", "man"});
  write_output(options,
               join(writers.at(options.operands.front())(describe_commands()), "\n") + "\n");
  return kOk;
}

Strings man_page(const std::vector<CommandHelp>& commands) {
  const auto plain = [](const std::string& value) {
    return "\\&" + replace_all(replace_all(value, "\\", "\\e"), "-", "\\-");
  };
  Strings lines{".TH CUDAVET 1",
                ".SH NAME",
                "cudavet \\- find what does not fit in a CUDA stack, and rank the fixes",
                ".SH SYNOPSIS",
                ".B cudavet",
                ".RI [ COMMAND ] \" \" [ OPTION ]...",
                ".SH DESCRIPTION",
                kDescription,
                ".SH COMMANDS"};
  std::vector<std::pair<const OptionHelp*, Strings>> takers;
  for (const CommandHelp& command : commands) {
    append(lines, {".TP", text(R"(\fB{}\fR \fI{}\fR)", command.name, command.operand),
                   plain(command.summary)});
    for (const OptionHelp& option : command.options) {
      auto* known = first_where(takers, [&](const auto& one) {
        return one.first->names == option.names && one.first->help == option.help;
      });
      (known ? *known : takers.emplace_back(&option, Strings())).second.push_back(command.name);
    }
  }
  lines.emplace_back(".SH OPTIONS");
  for (const auto& [option, names] : takers) {
    append(lines,
           {".TP", text(R"(\fB{}\fR \fI{}\fR)", plain(join(option->names, ", ")), option->type),
            plain(text("{}. For {}.", option->help,
                       names.size() == commands.size() ? "every command" : listed(names)))});
  }
  lines.emplace_back(".SH FINDING CODES");
  for (const CodeRow& row : code_table())
    append(lines, {".TP", ".B " + plain(std::string(row.name)), plain(std::string(row.summary))});
  append(lines,
         {".SH EXIT STATUS", kStatuses, ".SH FILES", ".TP", ".I ~/.cache/cudavet",
          "Cached probe results and downloads. It is safe to remove.", ".TP", ".I ~/.cudavet",
          "What the scripts of fixes install, and their journals for undoing it."});
  return lines;
}

}  // namespace cudavet
