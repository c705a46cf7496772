#pragma once

#include "cli/output/script/command.h"
#include "resolver/model/fix.h"
#include "resolver/stack/setup.h"

namespace cudavet {

// How a fix is to be carried out, where there is a choice.
struct Routes {
  Strings via;  // apt, dnf, conda, pip or uv, in place of the usual way
  MaybeText mirror;

  // Set if the mirror's address holds a password. A script then takes it from CUDAVET_MIRROR.
  std::optional<SecretAddress> secret_mirror() const;
  // What stands for NVIDIA's download server.
  Word downloads() const;
};

// A file that a step writes, for its commands or later ones to read.
struct TextFile {
  Word path;
  Strings lines;
};

// A package manager, whose list of packages tells what a step changed.
struct ChangeTracker {
  enum class Manager { pip, uv, apt, dnf };

  Manager manager;
  Word python = "python";
  Strings replaces;  // the Python packages that it means to replace, which must be its own
};

// A piece of a fix as a person carries it out. The report and every script are written from these.
struct Step {
  enum class Kind {
    run,       // commands that a script may run
    variable,  // settings
    by_hand,   // what a script must leave to the user, with any commands as advice
  };
  // What it provides, so that a file that describes an environment can stand in for it.
  enum class Provides {
    other,
    driver,
    cuda,
    cudnn,
    compiler,
    python,
    clearing,        // of packages that are in the way
    indexed_wheels,  // each from one index alone
    wheels,
    built_wheels,
    reboot,
    library_path,  // to the wheels' libraries
    constraints,   // a file of them, for pip's -c
    gpu_files,     // back, where a CPU build has overwritten them
  };

  Kind kind;
  std::string remark;  // plain text
  std::vector<Command> commands;
  Settings settings;
  Provides provides = Provides::other;
  bool is_for_windows = false;             // then it is typed into PowerShell
  std::optional<std::uint32_t> tdr_delay;  // what its command sets, which PowerShell can undo
  bool is_chain = false;                   // each command is safe only after the one before

  std::vector<SecretAddress> secrets;  // the variables that must be set first
  std::optional<TextFile> file;

  // How it is made safe to repeat, and undone.
  std::optional<Word> makes;    // a folder, which is left alone if it is there
  std::optional<Word> scratch;  // a file that is not needed afterwards
  std::optional<ChangeTracker> tracker;
  Strings edits;  // the system's files
  Command needless_if;
  Command undo;
  std::string lasts;  // what cannot be undone
};

using Steps = std::vector<Step>;

// Those that are run come in the order in which they must be.
Steps steps_for(const Setup& setup, const Fix& fix, const Routes& routes = {});
// As they are typed into a shell.
Strings typed_lines(const Step& step);
// A regular expression that finds the address in its file, for grep -E and PowerShell alike.
std::string pattern_of(const SecretAddress& secret);
// The same, with the remarks as comments.
Strings command_lines(const Steps& steps);

// Six digits that tell apart the files and folders of fixes that share an id.
std::string fingerprint(const Strings& lines);
Settings settings_of(const Steps& steps);
bool calls(const Command& command, std::string_view program);

// Where the steps of one fix are gathered.
struct Recipe {
  const Setup& setup;
  const Routes& routes;
  Steps steps;

  bool goes_via(std::string_view way) const { return contains(routes.via, way); }
  Step& run(std::string remark, std::vector<Command> commands);
  Step& set(Settings settings, std::string remark = {});
  Step& by_hand(std::string remark, std::vector<Command> advice = {});
  // Marks the steps from `first` on.
  void mark(std::size_t first, Step::Provides provides);
};

}  // namespace cudavet
