#include "resolver/stack/images.h"

namespace cudavet::rules {
namespace {

Variables requirements_of(const Variables& variables) {
  Variables requirements = variables;
  std::erase_if(requirements, [](const auto& one) {
    return !one.first.starts_with("NVIDIA_REQUIRE_") ||
           one.first.starts_with("NVIDIA_REQUIRE_JETPACK");
  });
  // The oldest images set only CUDA_VERSION.
  if (const auto cuda = Version::parse(value_of(variables, "CUDA_VERSION").value_or(""));
      cuda && !requirements.contains("NVIDIA_REQUIRE_CUDA"))
    requirements["CUDA_VERSION"] = text("cuda>={}", cuda->first(2));
  return requirements;
}

Truth on_every_gpu(const Stack& stack, const std::string& expression, const MaybeVersion& ceiling) {
  Truth truth =
      stack.gpus->empty() ? meets_requirement(expression, {ceiling, stack.driver}) : Truth::yes;
  for (const Gpu& gpu : *stack.gpus)
    truth = std::min(truth, meets_requirement(expression, {ceiling, stack.driver, &gpu}));
  return truth;
}

void offer_ways_round(const Setup& setup, const MaybeVersion& ceiling, Finding& finding) {
  const auto starts = [&](const BaseImage& one) {
    return ceiling && !ceiling->surely_before(one.cuda);
  };
  if (const BaseImage* older = best_of(setup.kb.base_images.whole(), starts, &BaseImage::cuda)) {
    finding.hints.remedies.push_back(
        {text("base-image-{}", older->cuda.first(2)),
         text("Build on an image with CUDA {}", older->cuda.first(2)),
         {Install{Component::cuda, setup.stack.cuda, older->cuda}, Rebuild{"the image"}}});
  }
  if (setup.stack.cuda && !setup.snapshot.installed.cuda) {
    finding.hints.remedies.push_back({"skip-image-requirement",
                                      "Start the container without the image's check",
                                      {SystemStep{SystemTask::skip_image_requirement,
                                                  compat_in_the_way(setup) ? kCompatFolder : ""}}});
  }
}

void check_image_requirements(const Setup& setup, Findings& findings) {
  const Variables& variables = setup.snapshot.variables;
  const Stack& stack = setup.stack;
  const std::string disabled = lower(value_of(variables, "NVIDIA_DISABLE_REQUIRE").value_or(""));
  if (!setup.is_image() || !stack.driver || contains(Strings{"1", "t", "true"}, disabled)) return;
  const DriverBranch* branch = setup.kb.branch_of(*stack.driver);
  const MaybeVersion ceiling = branch ? branch->cuda : std::nullopt;
  // Another base image brings a requirement of its own.
  const MaybeVersion& base = setup.snapshot.installed.cuda;
  const Variables requirements =
      base ? Variables{{"NVIDIA_REQUIRE_CUDA", text("cuda>={}", base->first(2))}}
           : requirements_of(variables);
  for (const auto& [variable, expression] : requirements) {
    const Truth truth = on_every_gpu(stack, expression, ceiling);
    if (truth == Truth::yes) continue;
    Finding& finding = findings.add(
        truth == Truth::no ? Judgement::error : Judgement::warning, "image-requirement",
        truth == Truth::no ? text("The image's {} is not met by driver {}, so 'docker run --gpus' "
                                  "refuses to start it.",
                                  variable, *stack.driver)
                           : text("Whether driver {} meets the image's {} depends on the GPU, or "
                                  "on the brand that nvidia-smi -q shows.",
                                  *stack.driver, variable),
        variable);
    finding.evidence = {"it asks for " + words(expression).front() +
                        (words(expression).size() > 1 ? ", or for one of a list of drivers" : "")};
    if (ceiling)
      finding.evidence.push_back(text("driver {} runs CUDA up to {}", *stack.driver, *ceiling));
    if (truth == Truth::no) offer_ways_round(setup, ceiling, finding);
  }
}

}  // namespace

Rule image_requirement() {
  return {.code = Code::driver_too_old, .on_machine = {check_image_requirements}};
}

}  // namespace cudavet::rules
