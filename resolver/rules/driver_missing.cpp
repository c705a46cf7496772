#include "resolver/stack/gpu_support.h"
#include "resolver/stack/images.h"
#include "resolver/stack/remedies.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

void report_no_device(const Setup& setup, Findings& findings) {
  const Overrides& stated = setup.snapshot.stated;
  if (!stated.gpus.empty() || stated.driver) return;
  Finding& finding = findings.add(
      setup.is_judged_as_it_stands() ? Judgement::open_note : Judgement::info, kinds::kNoDevice,
      setup.stack.os == Os::wsl && !setup.snapshot.host.in_container
          ? "WSL shows no NVIDIA GPU, so only the libraries were judged. If there is "
            "one, its driver is installed on Windows, never in WSL."
      : setup.snapshot.host.in_container
          ? "This container sees no NVIDIA GPU, so only its libraries were judged."
          : "There is no NVIDIA GPU here, so only the libraries were judged.");

  finding.next = {
      "cudavet check --gpu NAME --driver VERSION  # those of the machine that will run it",
      "cudavet check --no-gpu  # if the libraries are all that matters here"};
}

// If so, the GPU age rules report the cause, and loading the module would not help.
bool cannot_drive_any(const Setup& setup) {
  const MaybeVersion& driver = setup.stack.driver;
  return driver && all(*setup.snapshot.gpus, [&](const Gpu& gpu) {
           return gpu.capability() && (driver_dropped(setup.kb, *driver, *gpu.capability()) ||
                                       driver_predates(setup.kb, *driver, *gpu.capability()));
         });
}

void report_module(const Setup& setup, Findings& findings) {
  const Snapshot& snapshot = setup.snapshot;
  const KernelModule& module = snapshot.module;
  const bool has_library = setup.libcuda && setup.libcuda->role == LibraryRole::regular;
  const auto report = [&](const char* kind, std::string message,
                          Judgement judgement = Judgement::error) -> Finding& {
    Finding& finding = findings.add(judgement, kind, std::move(message));
    for (const Gpu& gpu : *snapshot.gpus) {
      finding.evidence.push_back(text("{} at {} is held by {}", gpu.name, gpu.bus_id,
                                      gpu.bound_to.empty() ? "no driver" : gpu.bound_to));
    }
    if (module.file) finding.evidence.push_back("the module on disk is " + *module.file);
    if (has_library) finding.evidence.push_back("the library is " + describe(*setup.libcuda));
    return finding;
  };
  const auto step = [&](const char* id, std::string title, SystemTask task) {
    return std::vector<Remedy>{
        {id, std::move(title), {SystemStep{task, snapshot.host.kernel, setup.stack.driver}}}};
  };

  if (setup.on_windows()) {
    report("not-installed", "NVIDIA's driver is not installed, or does not run on this GPU.")
        .hints.needs = {Component::driver};
  } else if (snapshot.host.in_container) {
    report("host-module",
           "NVIDIA's kernel module is not loaded on this container's host. Run "
           "cudavet there: a driver cannot be installed from inside.");
  } else if (module.nouveau_loaded) {
    Finding& finding =
        report("nouveau", "The nouveau driver holds the GPU, and CUDA needs NVIDIA's.");
    if (module.file) {
      finding.hints.remedies =
          step("disable-nouveau", "Keep nouveau from loading", SystemTask::disable_nouveau);
    } else {
      finding.hints.needs = {Component::driver};
    }
  } else if (module.file && module.secure_boot) {
    report("secure-boot",
           "NVIDIA's kernel module is installed but not loaded, and Secure Boot is "
           "on. The kernel refuses a module whose signing key is not enrolled.")
        .hints.remedies =
        step("enrol-key", "Enrol the module's signing key", SystemTask::enrol_signing_key);
  } else if (module.file) {
    // The first CUDA program would load it, but none was tried.
    const bool may_load = module.loads_on_demand && !setup.driver_call;
    report("module-not-loaded", "NVIDIA's kernel module is installed but not loaded.",
           may_load ? Judgement::warning : Judgement::error)
        .hints.remedies = step("load-module", "Load the kernel module", SystemTask::load_module);
  } else if (module.file.is(FactState::absent) &&
             (has_library || !module.built_for_other_kernels.empty())) {
    Finding& finding =
        report("no-module-for-kernel",
               text("The driver is installed, but has no module for the running kernel, {}.",
                    snapshot.host.kernel));
    if (!module.built_for_other_kernels.empty()) {
      finding.evidence.push_back("it has one for " + listed(module.built_for_other_kernels));
    }
    if (module.has_dkms_source) {
      finding.hints.remedies =
          step("build-module", "Build the module for this kernel", SystemTask::build_module);
    }
    finding.hints.needs = {Component::driver};
  } else if (has_library) {
    report("module-not-loaded", "NVIDIA's kernel module is not loaded.").hints.remedies =
        step("load-module", "Load the kernel module", SystemTask::load_module);
  } else {
    report("not-installed", "NVIDIA's driver is not installed.").hints.needs = {Component::driver};
  }
}

void report_library(const Setup& setup, Findings& findings) {
  // A damaged libcuda that hides a valid one is reported by `library-missing`.
  if (const Load* load = setup.shell_load(setup.loader().driver_library());
      load && hides_sound_copy(*load))
    return;
  const MaybeVersion driver = setup.kernel_driver();
  Finding& finding = findings.add(
      Judgement::error, kinds::kNoLibcuda,
      text("The kernel module is loaded, but programs cannot find the driver's library, {}.",
           setup.loader().driver_library()));
  finding.evidence = locations_of(setup, {Component::driver});
  for (const Library& library : setup.inventory.libraries) {
    if (library.component != "libcuda" || library.role != LibraryRole::regular) continue;
    if (driver && library.version() && library.version() != driver) continue;
    finding.evidence.push_back("not on the loader's search path: " + describe(library));
    finding.hints.remedies.push_back(put_first(setup, library, nullptr));
  }
  if (setup.snapshot.host.in_container) {
    finding.hints.remedies.push_back({"container-gpus",
                                      "Start the container with the driver's libraries",
                                      {SystemStep{SystemTask::give_container_gpus}}});
  } else if (finding.hints.remedies.empty()) {
    finding.hints.needs = {Component::driver};
  }
}

void check_driver_presence(const Setup& setup, Findings& findings) {
  const Snapshot& snapshot = setup.snapshot;
  if (setup.request.no_gpu || !setup.uses_driver()) return;
  if (snapshot.gpus.is(FactState::absent)) return report_no_device(setup, findings);
  if (!setup.judges_device() || setup.driver_starts() || snapshot.installed.driver ||
      snapshot.stated.driver || snapshot.driver_libraries_provided) {
    return;
  }
  if (all(*snapshot.gpus, [](const Gpu& gpu) { return gpu.bound_to == "vfio-pci"; })) return;
  if (snapshot.module.version.is(FactState::absent)) {
    if (!cannot_drive_any(setup)) report_module(setup, findings);
    return;
  }
  const bool without_gpus =
      snapshot.host.in_container && snapshot.device_nodes.is(FactState::absent);
  if (snapshot.module.version && setup.loads_of("libcuda").empty() && !setup.libcuda &&
      !without_gpus && !lacks_compute_capability(setup))
    report_library(setup, findings);
}

// A program that lists libcuda in DT_NEEDED does not even start without it.
void check_linked(const Setup& setup, Findings& findings) {
  for (const Process& process : setup.processes) {
    const Load* load = first_where(process.map->loads(), [&](const Load& one) {
      return one.needed == setup.loader().driver_library() && !one.hit && !one.optional;
    });
    // A stated driver brings its library with it.
    if (process.is_shell() || !load || setup.snapshot.installed.driver ||
        setup.snapshot.stated.driver || setup.snapshot.driver_libraries_provided)
      continue;
    Finding& finding =
        findings.add(Judgement::error, "linked",
                     text("{} is linked against the driver's {}, which the loader cannot "
                          "find. It starts only where a driver is.",
                          process.subject, load->needed));
    finding.subject = process.subject;
    const MaybeVersion driver = setup.kernel_driver();
    for (const std::string& path : copies_on_disk(setup, load->needed, "/")) {
      const Library* library = setup.inventory.library_at(path);
      if (library && (!driver || library->version() == driver))
        finding.hints.remedies.push_back(put_first(setup, *library, nullptr));
    }
  }
}

void check_driver_missing(const Setup& setup, Findings& findings) {
  const std::size_t before = findings.list().size();
  check_driver_presence(setup, findings);
  // An audit checks only what loads, and is often run on a machine without the GPU.
  for (Finding& finding : std::span(findings.list()).subspan(before)) {
    if (!setup.request.only_loading || finding.kind == kinds::kNoLibcuda) continue;
    finding.judgement = Judgement::info;
    finding.next.clear();
  }
  check_linked(setup, findings);
}

}  // namespace

Rule driver_missing() {
  return {.code = Code::driver_missing, .on_machine = {check_driver_missing}};
}

}  // namespace cudavet::rules
