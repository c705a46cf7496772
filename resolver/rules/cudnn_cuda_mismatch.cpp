#include "resolver/stack/rule.h"
#include "resolver/stack/stack.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

constexpr ComponentSet kCudaAndCudnn{Component::cuda, Component::cudnn};

std::string message(const Stack& stack) {
  if (stack.cudnn_built_for) {
    return text("The cuDNN {} built for CUDA {} does not go with CUDA {}.", *stack.cudnn,
                *stack.cudnn_built_for, stack.cuda->first(2));
  }
  Strings labels;
  for (const CudnnBuild* build : stack.cudnn_builds) add_once(labels, build->built_for.str());
  return text("cuDNN {} has no build for CUDA {}, only for {}.", *stack.cudnn, stack.cuda->first(2),
              listed(labels));
}

std::optional<Judgement> judgement_of_pairing(const Stack& stack) {
  const auto& builds = stack.cudnn_builds;
  const bool found = stack.found(Component::cudnn);
  if (found && stack.cudnn_built_for) {
    if (shares_sonames(*stack.cuda, *stack.cudnn_built_for)) return std::nullopt;
    if (stack.cudnn_has_own_runtime && stack.found(Component::cuda)) return Judgement::warning;
    return Judgement::error;
  }
  if (builds.empty() || !stack.series) return std::nullopt;
  const bool list_is_whole = stack.cudnn_built_for || any(builds, [](const auto* build) {
                               return !build->more_builds_may_exist;
                             });
  return list_is_whole ? Judgement::error : Judgement::cannot_tell;
}

void check_cudnn_cuda_mismatch(const Stack& stack, Findings& findings) {
  if (!stack.cuda || !stack.cudnn) return;
  if (any(stack.cudnn_builds,
          [&](const auto* build) { return build->cuda.may_contain(*stack.cuda); })) {
    return;
  }
  const FieldReport* report = first_where(stack.kb->field_reports, [&](const FieldReport& row) {
    return row.widens && stack.meets(row.when);
  });
  if (report) {
    findings.add(Judgement::info, "reported-to-work", kCudaAndCudnn, [&](Finding& finding) {
      finding.message = report->message;
      finding.evidence = citations(*stack.kb, *report);
    });
  } else if (const auto judgement = judgement_of_pairing(stack)) {
    findings.add(*judgement, stack.cudnn_built_for ? "other-build" : "no-build", kCudaAndCudnn,
                 [&](Finding& finding) {
                   finding.message = message(stack);
                   if (*judgement == Judgement::cannot_tell)
                     finding.message += " That list may be incomplete.";
                   if (*judgement == Judgement::warning) {
                     finding.message +=
                         " It suits only programs that use that CUDA's libraries, which also load.";
                   }
                 });
  }
}

}  // namespace

Rule cudnn_cuda_mismatch() {
  return {.code = Code::cudnn_cuda_mismatch,
          .on_versions = {check_cudnn_cuda_mismatch},
          .holds_in_processes = true};
}

}  // namespace cudavet::rules
