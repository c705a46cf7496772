#include "resolver/stack/gpu_support.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/stack.h"

namespace cudavet::rules {
namespace {

void check_ptx_too_new(const Stack& stack, Findings& findings) {
  if (!stack.driver || !stack.series || stack.embedded()) return;
  const Version& driver = *effective_driver(stack);
  const MaybeVersion floor = driver_floor(stack, *stack.cuda);
  if (!floor || driver.surely_before(*floor)) return;
  const MaybeVersion ceiling = driver_ceiling(stack);
  if (!ceiling || *ceiling >= stack.series->version) return;
  for (const Candidate* pkg : stack.packages) {
    if (!pkg->build || !pkg->build->emits_ptx || !pkg->takes_from_system(Component::cuda)) continue;
    findings.add(
        Judgement::error, "toolkit", {Component::cuda, Component::driver}, [&](Finding& finding) {
          finding.subject = pkg->name;
          finding.message =
              text("{} hands the driver PTX from CUDA {}, and driver {} goes up to CUDA {}.",
                   pkg->label(), stack.series->version, driver, *ceiling);
        });
  }
  if (!stack.packages.empty() && !any(stack.packages, &Candidate::compiles)) return;
  findings.add(Judgement::info, "minor-version-compatibility", {Component::cuda, Component::driver},
               [&](Finding& finding) {
                 finding.message = text(
                     "Driver {} goes up to CUDA {}. It runs machine code from CUDA {}, but cannot "
                     "compile that toolkit's PTX: build for the GPU itself (-arch=sm_XX).",
                     driver, *ceiling, stack.series->version);
               });
}

}  // namespace

Rule ptx_too_new() {
  return {.code = Code::ptx_too_new,
          .on_versions = {check_ptx_too_new, check_package_kernels<KernelFault::ptx_too_new>},
          .on_machine = {check_kernel_files<KernelFault::ptx_too_new>}};
}

}  // namespace cudavet::rules
