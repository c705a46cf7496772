
#include <cerrno>
#include <cstring>

#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/commands/output.h"
#include "probes/disk/disk.h"
#include "probes/environments/environments.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/fixes/diagnose.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

std::string find_command(Disk& disk, const std::string& name, const Variables& environment) {
  const std::string file = os::kIsWindows && !lower(name).ends_with(".exe") ? name + ".exe" : name;
  Strings places{file};
  if (name.find_first_of(os::kIsWindows ? "/\\" : "/") == std::string::npos) {
    places = environment.contains("PATH") ? path_entries(environment, "PATH")
                                          : Strings{"/bin", "/usr/bin"};
    for (std::string& place : places) place = path_join(place, file);
  }
  for (const std::string& place : places) {
    std::string path = absolute_path(place);
    if (disk.info(path).is_executable()) return path;
  }
  return {};
}

// Points `options` at what the command will load, following shebang lines and launchers such as env
// and timeout.
void choose_subject(Disk& disk, Strings command_line, const Variables& environment,
                    Options& options) {
  constexpr std::size_t kLongestFirstLine = 256;
  constexpr int kMostHops = 8;
  const Strings launchers{"env",    "timeout", "nice",    "nohup",  "time",
                          "stdbuf", "taskset", "numactl", "setsid", "ionice"};
  const Strings interpreters{"sh",      "bash",           "dash",    "zsh",  "ksh", "fish",
                             "csh",     "tcsh",           "perl",    "ruby", "uv",  "uv.exe",
                             "cmd.exe", "powershell.exe", "pwsh.exe"};
  for (int hop = 0; hop < kMostHops; ++hop) {
    const auto word = std::ranges::find_if(command_line, [&](const std::string& one) {
      return !find_command(disk, one, environment).empty();
    });
    if (word == command_line.end()) return;
    const std::string path = find_command(disk, *word, environment);
    const std::string start = disk.content(path, kLongestFirstLine);
    if (is_python_name(name_of(path))) {
      if (options.pythons.empty() && disk.binary(path).fault.empty()) options.pythons = {path};
      return;
    }
    if (start.starts_with("#!")) {
      command_line = words(start.substr(2, start.find('\n') - 2));
    } else if (contains(launchers, name_of(path))) {
      command_line.erase(command_line.begin(), word + 1);
    } else {
      if (disk.binary(path).fault.empty() && !contains(interpreters, name_of(path)))
        options.files = {path};
      return;
    }
  }
}

void repair(const Options& options, Variables& environment) {
  const KnowledgeBase kb = load_knowledge(options.kb);
  Request request = make_request(options, kb);
  // With --fix, the ranks are those that `audit` shows.
  request.variables_only = !options.fix;
  const Diagnosis diagnosis = diagnose(make_snapshot(options, kb), request, kb);
  const bool has_error = diagnosis.verdict == Verdict::problems;
  const Fix* fix = options.fix ? &fix_named(*options.fix, diagnosis.fixes)
                   : has_error && !diagnosis.fixes.empty() ? &diagnosis.fixes.front()
                                                           : nullptr;
  if (fix) {
    Strings edited;
    for (const Action& action : fix->actions) {
      const auto variable = edit_variables(action, environment);
      if (!variable)
        throw InputError(
            "--fix: '{}' needs more than variables. 'cudavet audit --script bash' prints it.",
            fix->title);
      add_once(edited, *variable);
    }
    tell(fix->title);
    for (const std::string& caveat : fix->caveats) tell("  note: " + caveat);
    for (const std::string& variable : edited) {
      const auto value = value_of(environment, variable);
      tell(value ? text("  {}={}", variable, *value) : text("  {} is unset", variable));
    }
  }
  for (const Assessment& finding : diagnosis.findings) {
    if (finding.must_fix && !(fix && contains(fix->resolves, finding))) {
      tell(text("not repaired [{}]: {}", finding->code, finding.message()));
    }
  }
}

}  // namespace

void run_command(const Options& given) {
  if (given.command_line.empty())
    throw InputError("'run' needs a command: cudavet run -- COMMAND...");
  Variables environment = os::environment();
  Disk disk;
  const std::string path = find_command(disk, given.command_line.front(), environment);
  if (const std::string& name = given.command_line.front(); path.empty()) {
    throw InputError("there is no command '{}' that can be run.{}", name,
                     name.ends_with(".py") ? text(" Did you mean 'python {}'?", name) : "");
  }
  Options options = given;
  choose_subject(disk, given.command_line, environment, options);
  repair(options, environment);

  os::become(path, options.command_line, environment);
  throw InputError("cannot run '{}': {}.", path, std::strerror(errno));
}

}  // namespace cudavet
