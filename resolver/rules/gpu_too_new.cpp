#include "resolver/stack/gpu_support.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

// Machine code runs on later GPUs of its own major version.
const Version* related_target(const CudaSeries& series, const Version& capability) {
  return first_where(series.targets, [&](const Version& target) {
    return target.major_part() == capability.major_part() && target <= capability;
  });
}

bool predates(const Stack& stack, const CudnnBuild& build, const Version& capability) {
  if (build.max_capability) return capability > *build.max_capability;
  // If there is a toolkit, check_newer_than_toolkit reports the same problem.
  if (stack.cuda || !stack.kb->architecture(capability)) return false;
  return !any(stack.kb->cuda_series, [&](const CudaSeries& series) {
    return build.cuda.may_contain(series.version) &&
           (series.targets.empty() ||
            capability.major_part() <= series.targets.back().major_part());
  });
}

void check_newer_than_toolkit(const Stack& stack, Findings& findings) {
  if (stack.prebuilt || !stack.series || stack.series->targets.empty()) return;
  const CudaSeries& series = *stack.series;
  const auto lacks = [&](const Version& capability, bool has_relative) {
    return capability > series.targets.front() && !contains(series.targets, capability) &&
           stack.kb->architecture(capability) &&
           (related_target(series, capability) != nullptr) == has_relative;
  };
  const auto word = [&](Finding& finding, const Gpu& gpu, const Version& capability) {
    const CudaSeries* first = toolkits_for(*stack.kb, capability).first;
    finding.message = text("CUDA {} cannot compile for {}{}.", series.version,
                           describe(*stack.kb, gpu, capability),
                           first ? text(": the first toolkit that can is {}", first->version) : "");
    if (const Version* relative = related_target(series, capability)) {
      finding.message += text(" Code built for {} does run on it.", *relative);
    }
  };
  judge_each_gpu(
      stack, findings, Judgement::error, "toolkit", {Component::cuda},
      [&](const Gpu& /*gpu*/, const Version& capability) { return lacks(capability, false); },
      word);
  // Such a pair works on many machines, but should not be recommended for this GPU.
  const bool tolerable = stack.found(Component::cuda) || !stack.packages.empty();
  judge_each_gpu(
      stack, findings, tolerable ? Judgement::warning : Judgement::error, "toolkit",
      {Component::cuda},
      [&](const Gpu& /*gpu*/, const Version& capability) { return lacks(capability, true); }, word);
}

void check_newer_than_cudnn(const Stack& stack, Findings& findings) {
  if (stack.cudnn_builds.empty() || stack.gpus->empty()) return;
  const auto builds = stack.cudnn_builds_in_use();
  judge_each_gpu(
      stack, findings, Judgement::error, kinds::kCudnn, {Component::cudnn},
      [&](const Gpu& /*gpu*/, const Version& capability) {
        return all(builds,
                   [&](const CudnnBuild* build) { return predates(stack, *build, capability); });
      },
      [&](Finding& finding, const Gpu& gpu, const Version& capability) {
        finding.message = text("cuDNN {} for CUDA {} predates {}.", *stack.cudnn,
                               builds.back()->built_for, describe(*stack.kb, gpu, capability));
      });
}

}  // namespace

Rule gpu_too_new() {
  return {.code = Code::gpu_too_new,
          .on_versions = {check_newer_than_toolkit, check_newer_than_cudnn,
                          check_package_kernels<KernelFault::gpu_too_new>},
          .on_machine = {check_kernel_files<KernelFault::gpu_too_new>},
          .holds_in_processes = true};
}

}  // namespace cudavet::rules
