#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

// A CPU build is often there only because some other package needs it.
Judgement judgement_of_cpu_build(const Setup& setup, const Environment& environment,
                                 const FrameworkRow& row) {
  const bool has_gpu = !setup.stack.gpus->empty();
  const bool others_use_gpu = any(environment.frameworks, &Framework::gpu_build);
  if (!has_gpu && !environment.asked_for) return Judgement::info;
  if (others_use_gpu) return row.cpu_by_default ? Judgement::info : Judgement::warning;
  return row.cpu_by_default && !environment.asked_for ? Judgement::warning : Judgement::error;
}

void check_cpu_packages(const Stack& stack, Findings& findings) {
  for (const Candidate* pkg : stack.packages) {
    if (!pkg->is_cpu_only() && pkg->flaw != Candidate::Flaw::no_wheel) continue;
    findings.add(Judgement::error, pkg->is_cpu_only() ? kinds::kPackage : "platform", {},
                 [&](Finding& finding) {
                   finding.subject = pkg->name;
                   finding.hints.packages = {pkg->name};
                   finding.message =
                       text("{} has no {} for {}.", pkg->label(),
                            pkg->is_cpu_only() ? "CUDA support" : "GPU build", stack.platform);
                   if (pkg->build && pkg->build->advice) finding.evidence = {*pkg->build->advice};
                 });
  }
}

void check_cpu_build(const Setup& setup, Findings& findings) {
  for (const Environment* environment : setup.python_environments()) {
    for (const Framework& framework : environment->frameworks) {
      if (framework.gpu_build || framework.is_unread ||
          (setup.snapshot.log && setup.stack.package(framework.id)))
        continue;
      const FrameworkRow& row = *setup.kb.framework(framework.id);
      Finding& finding =
          findings.add(judgement_of_cpu_build(setup, *environment, row), framework.id,
                       text("{} {} was built without CUDA, so it cannot use an NVIDIA GPU.",
                            framework.title, framework.version));
      finding.subject = environment->name;
      blame_framework(setup, *environment, framework, finding);
      finding.evidence = {
          text("it is the package {} in {}", framework.distribution, environment->name)};
      if (row.gpu_advice) finding.evidence.push_back(*row.gpu_advice);
    }
  }
}

}  // namespace

Rule cpu_build() {
  return {.code = Code::cpu_build,
          .on_versions = {check_cpu_packages},
          .on_machine = {check_cpu_build}};
}

}  // namespace cudavet::rules
