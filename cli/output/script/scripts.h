#pragma once

#include <functional>

#include "cli/output/script/steps.h"
#include "resolver/util/strings.h"

namespace cudavet {

// The inputs for generating a script.
struct Script {
  const Setup& setup;
  const Fix* fix;  // with none, the script changes nothing
  Routes routes;
  std::string program;    // the path of cudavet
  std::string host_name;  // of the machine that was probed, if it is this one
  Strings overlays;
  bool is_certain = true;  // false if the verdict was `unknown`
  Steps steps = fix ? steps_for(setup, *fix, routes) : Steps();

  // The fix's name and its caveats, as comments.
  Strings heading() const;
  // The steps for which `is_done` is false, as comments.
  Strings what_is_left(const std::function<bool(const Step&)>& is_done) const;
  // The folder that the request's relative paths are resolved from, if it may have any.
  MaybeText working_folder() const;
  // The base name for files that the fix creates.
  std::string file_name() const;
  // The cudavet arguments that check the machine again.
  Command probe() const;
};

Strings script_kinds();
std::string write_script(const std::string& kind, const Script& script);

// Executable scripts.
Strings bash_script(const Script& script);
Strings powershell_script(const Script& script);
// Files that describe an environment for another tool to build.
Strings requirements_file(const Script& script);
Strings uv_project(const Script& script);
Strings conda_environment(const Script& script);
Strings dockerfile(const Script& script);

// Single quotes around a $ are deliberate: the user's text must not be expanded.
inline constexpr const char* kLiteralsAreMeant = "# shellcheck disable=SC2016,SC1003";

// What an environment built from scratch needs in order to match the machine after the fix.
struct Blueprint {
  MaybeVersion cuda;                    // none where the wheels bring their own
  MaybeVersion driver_cuda;             // the newest CUDA that the driver fully supports
  std::vector<Version> older_toolkits;  // of the same major, which would do in place of `cuda`
  bool compiles = false;                // if false, runtime libraries are enough
  const CudnnBuild* cudnn = nullptr;
  MaybeVersion unknown_cudnn;  // one that is needed, and is not in the knowledge base
  MaybeVersion gcc;
  MaybeVersion python;                         // none if there are no packages
  std::shared_ptr<const Selection> selection;  // assumes that nothing is installed
  Strings omissions;                           // as comments
};

Blueprint blueprint_of(const Script& script);

// The requirements file lines for everything that one `pip install` can install.
Strings requirement_lines(const Setup& setup, const Selection& selection);
// A comment for each variable in `lines` that stands for a secret URL.
Strings secret_notes(const Setup& setup, const Strings& lines);

// The named parts of functions.sh or functions.ps1 and the parts that they call, in file order.
Strings parts_of(std::string_view file, Strings names);

}  // namespace cudavet
