#include "resolver/stack/remedies.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

void check_toolkit_of_packages(const Stack& stack, Findings& findings) {
  check_package_range(stack, Component::cuda, findings);
  for (const Candidate* pkg : stack.packages) {
    const Candidate* base = pkg->compiles() && pkg->project && pkg->project->extends
                                ? stack.package(*pkg->project->extends)
                                : nullptr;
    if (!base || !base->cuda || !stack.cuda || stack.cuda->agrees_with(base->cuda->first(2)))
      continue;
    if (stack.cuda->agrees_with(base->cuda->first(1))) {
      findings.add(Judgement::warning, "extension-minor", {Component::cuda}, [&](Finding& finding) {
        finding.subject = pkg->name;
        finding.message =
            text("{} would be compiled with CUDA {}, and run on the CUDA {} libraries of {}.",
                 pkg->label(), stack.cuda->first(2), base->cuda->first(2), base->label());
      });
      continue;
    }
    findings.add(Judgement::error, "extension", {Component::cuda}, [&](Finding& finding) {
      finding.subject = pkg->name;
      finding.hints.packages = {base->name};
      finding.message =
          text("{} is compiled against {}, which needs a CUDA {} toolkit, not {}.", pkg->label(),
               base->label(), base->cuda->first(1), stack.cuda->first(2));
    });
  }
}

void check_variables(const Setup& setup, Findings& findings) {
  const Toolkit* active = setup.toolkit;
  if (!active || !active->version || !setup.stack.found(Component::cuda)) return;
  for (const std::string& variable : toolkit_variables()) {
    const std::string folder = setup.variable(variable);
    const Toolkit* named = folder.empty() ? nullptr : setup.toolkit_at(folder);
    if (!named || !named->version || named->version == active->version) continue;
    Finding& finding = findings.add(
        Judgement::warning, "two-toolkits",
        text("{} names CUDA {}, but the toolkit in use is {}. A build may take parts of both.",
             variable, *named->version, *active->version),
        variable);
    finding.evidence = locations_of(setup, {Component::cuda});
    finding.evidence.push_back(text("{}={}", variable, folder));
    if (!active->lacks_cicc) {
      finding.hints.remedies = {{"align-cuda-home",
                                 text("Point {} at CUDA {}", variable, *active->version),
                                 {SetVariable{variable, active->root}}}};
    } else if (!named->nvcc.empty() && !named->lacks_cicc && named->root != "/usr") {
      finding.hints.remedies = {{text("use-cuda-{}", *named->version),
                                 text("Build with the CUDA {} at {}", *named->version, named->root),
                                 build_with(setup, *named)}};
    }
  }
}

// The framework itself runs on its own libraries; only extensions need the toolkit.
void check_toolkit_of_frameworks(const Setup& setup, Findings& findings) {
  const MaybeVersion nvcc = !setup.stack.found(Component::cuda) ? setup.stack.cuda
                            : setup.has_nvcc()                  ? setup.toolkit->version
                                                                : std::nullopt;
  for (const Environment* environment : setup.python_environments()) {
    for (const Framework& framework : environment->frameworks) {
      if (!nvcc || !framework.cuda || !setup.kb.framework(framework.id)->extensions_link ||
          nvcc->agrees_with(framework.cuda->first(1)))
        continue;
      Finding& finding =
          findings.add(Judgement::warning, "framework",
                       text("{} {} was built for CUDA {}, and nvcc is {}. It runs, but its "
                            "extensions cannot be compiled with this toolkit.",
                            framework.title, framework.version, *framework.cuda, nvcc->first(2)));
      finding.subject = environment->name;
      finding.evidence = locations_of(setup, {Component::cuda});
    }
  }
}

void check_cicc(const Setup& setup, Findings& findings) {
  if (setup.build_toolkit() && setup.toolkit->lacks_cicc)
    findings.add(
        Judgement::warning, "no-cicc",
        text("{} cannot compile a kernel, since its toolkit lacks cicc.", setup.toolkit->nvcc));
}

}  // namespace

Rule toolkit_mismatch() {
  return {.code = Code::toolkit_mismatch,
          .on_versions = {check_toolkit_of_packages},
          .on_machine = {check_cicc, check_variables, check_toolkit_of_frameworks}};
}

}  // namespace cudavet::rules
