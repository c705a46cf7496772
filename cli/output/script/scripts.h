#pragma once

#include <functional>

#include "cli/output/script/steps.h"
#include "resolver/util/strings.h"

namespace cudavet {

// What a script is written from.
struct Script {
  const Setup& setup;
  const Fix* fix;  // with none, the script changes nothing
  Routes routes;
  std::string program;    // this one's path
  std::string host_name;  // of the machine that was probed, if it is this one
  Strings overlays;
  bool is_certain = true;  // or else the verdict was `unknown`
  Steps steps = fix ? steps_for(setup, *fix, routes) : Steps();

  // The fix's name and its caveats, as comments.
  Strings heading() const;
  // The steps for which `is_done` is false, as comments.
  Strings what_is_left(const std::function<bool(const Step&)>& is_done) const;
  // The folder from which pip must take the request's relative paths, if it may have any.
  MaybeText working_folder() const;
  // For a file of the fix's own.
  std::string file_name() const;
  // The arguments with which cudavet judges the machine again.
  Command probe() const;
};

const Strings& script_kinds();
std::string write_script(const std::string& kind, const Script& script);

// To be run.
Strings bash_script(const Script& script);
Strings powershell_script(const Script& script);
// They describe an environment, for another tool to build.
Strings requirements_file(const Script& script);
Strings uv_project(const Script& script);
Strings conda_environment(const Script& script);
Strings dockerfile(const Script& script);

// Single quotes around a $ are meant: the user's text is not to be expanded.
inline constexpr const char* kLiteralsAreMeant = "# shellcheck disable=SC2016,SC1003";

// What an environment that is built from nothing must hold, to be as the machine is after the fix.
struct Blueprint {
  MaybeVersion cuda;                    // none where the wheels bring their own
  MaybeVersion driver_cuda;             // the newest that the driver runs in full
  std::vector<Version> older_toolkits;  // of the same major, which would do in place of `cuda`
  bool compiles = false;                // or else its libraries are enough
  const CudnnBuild* cudnn = nullptr;
  MaybeVersion unknown_cudnn;  // one that is needed, and is not in the knowledge base
  MaybeVersion gcc;
  MaybeVersion python;                         // none if there are no packages
  std::shared_ptr<const Selection> selection;  // of which nothing is installed yet
  Strings omissions;                           // as comments
};

Blueprint blueprint_of(const Script& script);

// The lines of a requirements file for all that one `pip install` can bring.
Strings requirement_lines(const Setup& setup, const Selection& selection);
// A comment for each variable that stands for a hidden address in `lines`.
Strings secret_notes(const Setup& setup, const Strings& lines);

// The definitions of the named functions, and of those that they call, for a bash script that has
// set $dry_run and $journal.
Strings bash_functions(const Strings& names);

// The text of package_backup.py, which the build puts here.
extern const char* const kPackageBackup;

}  // namespace cudavet
