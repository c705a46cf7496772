#include "resolver/stack/gpu_support.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/stack.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

// On a Jetson the driver is part of L4T, so the L4T release decides which toolkits run.
void check_jetpack(const Stack& stack, Findings& findings) {
  const JetPack* jetpack = stack.jetpack;
  if (!jetpack || !jetpack->cuda || !stack.cuda ||
      !jetpack->cuda->surely_before(stack.cuda->first(2)))
    return;
  if (stack.driver_api && !stack.driver_api->surely_before(stack.cuda->first(2))) return;
  const bool is_upgrade =
      jetpack->newest_cuda && !jetpack->newest_cuda->surely_before(stack.cuda->first(2));
  const bool is_same_major = jetpack->cuda->major_part() == stack.cuda->major_part();
  if (is_upgrade && stack.compat_driver) return;
  const bool may_run = is_same_major || (is_upgrade && !stack.found(Component::cuda));
  findings.add(may_run ? Judgement::warning : Judgement::error, "jetpack", {Component::cuda},
               [&](Finding& finding) {
                 finding.message =
                     text("The driver of JetPack {} (L4T {}) is for CUDA {}, not {}. {}",
                          jetpack->jetpack, jetpack->l4t, *jetpack->cuda, stack.cuda->first(2),
                          is_upgrade ? "That one is meant to run with the compat folder of "
                                       "its Jetson packages first on LD_LIBRARY_PATH."
                                     : "A newer driver comes only with a newer JetPack; a "
                                       "desktop driver must never be installed.");
                 finding.evidence = citations(*stack.kb, *jetpack);
               });
}

void check_floor_of_gpus(const Stack& stack, Findings& findings) {
  const KnowledgeBase& kb = *stack.kb;
  const Version& driver = *stack.driver;
  judge_each_gpu(
      stack, findings, Judgement::error, kinds::kGpu, {Component::driver},
      [&](const Gpu& gpu, const Version& capability) {
        return tables_judge_driver(stack, gpu) && driver_predates(kb, driver, capability);
      },
      [&](Finding& finding, const Gpu& gpu, const Version& capability) {
        finding.message =
            text("Driver {} predates {}, which no branch before R{} drives.", driver,
                 describe(kb, gpu, capability), *kb.architecture(capability)->first_driver_branch);
      });

  // An installed driver may support a card that its notes omit, unless it is of an older branch.
  for (const bool earlier_branch : {true, false}) {
    judge_each_gpu(
        stack, findings,
        earlier_branch || !stack.found(Component::driver) ? Judgement::error : Judgement::warning,
        kinds::kGpu, {Component::driver},
        [&](const Gpu& gpu, const Version& capability) {
          return tables_judge_driver(stack, gpu) && !stack.windows_driver() && gpu.first_driver &&
                 driver.surely_before(*gpu.first_driver) &&
                 !driver_predates(kb, driver, capability) &&
                 (kb.branch_of(driver) != kb.branch_of(*gpu.first_driver)) == earlier_branch;
        },
        [&](Finding& finding, const Gpu& gpu, const Version& /*capability*/) {
          finding.message = text("Driver {} predates the {}, which {} is the first to list.",
                                 driver, gpu.name, *gpu.first_driver);
        });
  }
}

// Returns whether the driver is too old.
bool check_floor_of_toolkit(const Stack& stack, const Version& driver, Findings& findings) {
  if (!stack.cuda) return false;
  if (stack.driver_api && !stack.driver_api->surely_before(stack.cuda->first(2))) return false;
  const MaybeVersion floor = driver_floor(stack, *stack.cuda);
  const bool too_old =
      floor ? driver.surely_before(*floor)
            : stack.driver_api && stack.driver_api->surely_before(stack.cuda->first(1));
  if (!too_old) return false;
  findings.add(
      Judgement::error, "toolkit", {Component::cuda, Component::driver}, [&](Finding& finding) {
        finding.message = floor ? text("CUDA {} needs driver {} or newer, and the driver is {}.",
                                       stack.cuda->first(2), *floor, driver)
                                : text("Driver {} runs CUDA up to {}, not {}.", driver,
                                       *stack.driver_api, *stack.cuda);
      });
  return true;
}

MaybeVersion floor_of(const Stack& stack, const CudnnBuild& build) {
  const CudaSeries* oldest = first_where(stack.kb->cuda_series, [&](const CudaSeries& series) {
    return build.cuda.may_contain(series.version);
  });
  return oldest ? driver_floor(stack, oldest->version) : std::nullopt;
}

void check_floor_of_cudnn(const Stack& stack, const Version& driver, Findings& findings) {
  if (stack.cudnn_builds.empty()) return;
  const auto builds = stack.cudnn_builds_in_use();
  const auto needs_more = [&](const MaybeVersion& floor) {
    return floor && driver.surely_before(*floor);
  };
  const ComponentSet involves{Component::cudnn, Component::driver};
  if (all(builds, [&](const CudnnBuild* build) { return needs_more(floor_of(stack, *build)); })) {
    findings.add(Judgement::error, kinds::kCudnn, involves, [&](Finding& finding) {
      finding.message =
          text("cuDNN {} for CUDA {} needs driver {} or newer, and the driver is {}.", *stack.cudnn,
               builds.front()->built_for, *floor_of(stack, *builds.front()), driver);
    });
  } else if (!stack.windows_driver() && all(builds, [&](const CudnnBuild* build) {
               return needs_more(build->linux_driver);
             })) {
    // Only a warning for a cuDNN that is seen to load, or that a framework ships.
    const bool seen =
        stack.prebuilt || (stack.found(Component::cudnn) && stack.found(Component::driver));
    findings.add(
        seen ? Judgement::warning : Judgement::error, kinds::kCudnn, involves,
        [&](Finding& finding) {
          finding.message = text(
              "cuDNN {} for CUDA {} is listed as needing driver {} or newer, and the driver is {}.",
              *stack.cudnn, builds.front()->built_for, *builds.front()->linux_driver, driver);
          finding.evidence = citations(*stack.kb, *builds.front());
        });
  }
}

void check_driver_too_old(const Stack& stack, Findings& findings) {
  check_jetpack(stack, findings);
  if (!stack.driver || stack.embedded()) return;
  check_floor_of_gpus(stack, findings);
  const Version& driver = *effective_driver(stack);
  if (!check_floor_of_toolkit(stack, driver, findings))
    check_floor_of_cudnn(stack, driver, findings);
}

}  // namespace

Rule driver_too_old() {
  return {.code = Code::driver_too_old,
          .on_versions = {check_driver_too_old},
          .holds_in_processes = true};
}

}  // namespace cudavet::rules
