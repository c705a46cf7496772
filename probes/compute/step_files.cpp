#include "probes/compute/test_runner.h"
#include "resolver/loader/processes.h"

namespace cudavet {
namespace {

// The libraries that a framework loads before `component`, which binds to them. In load order.
Strings helpers_of(const std::string& component) {
  if (component == "cublas") return {"cublaslt"};
  if (component == "cudnn") return {"cudart", "cublaslt", "cublas", "nvrtc"};
  return {};
}

// The part of the library's file name before the version: "libcublas.so.", "cublas64_".
std::string start_of_names(const Setup& setup, const std::string& component) {
  const std::string& stem = setup.kb.library_kind(component)->stem;
  return setup.on_windows() ? lower(stem.substr(3)) + "64_" : stem + ".so.";
}

std::string objection_in(const LinkMap& map, const Trust& trust) {
  for (const LoadedObject& object : map.objects()) {
    if (const auto objection = object.path.empty() ? std::nullopt : trust.objection(object.path))
      return *objection;
  }
  return {};
}

// The path of the copy that the framework loads, or else the name that it fails to find.
std::string copy_in(const Setup& setup, const Process& process, const std::string& component) {
  const std::string stem = start_of_names(setup, component);
  for (const Load& load : process.map->loads()) {
    const Library* library = setup.library_of(&load);
    if (library && library->component == component && !library->is_part) return load.hit->path;
  }
  const Load* lost = first_where(process.map->loads(), [&](const Load& load) {
    return !load.loaded() && !load.optional && load.needed.starts_with(stem);
  });
  return lost ? lost->needed : "";
}

Strings in_python(const Setup& setup, const Environment& environment,
                  const std::string& component) {
  for (const Process& process : setup.processes) {
    const std::string own =
        process.environment == &environment ? copy_in(setup, process, component) : "";
    if (own.empty()) continue;
    Strings files;
    for (const std::string& helper : helpers_of(component)) {
      if (const std::string path = copy_in(setup, process, helper); is_absolute(path))
        files.push_back(path);
    }
    files.push_back(own);
    return files;
  }
  return {};
}

// Among the sonames that resolve, prefers the copy in use, then one for its CUDA, then the newest.
Strings in_shell(const Setup& setup, const std::string& component) {
  const std::string stem = start_of_names(setup, component);
  const MaybeVersion cuda = setup.cudart ? setup.cudart->version() : setup.stack.cuda;
  const auto score = [&](const std::string& soname) {
    const Library* library = setup.library_of(setup.shell_load(soname));
    const MaybeVersion number = Version::parse_prefix(soname.substr(stem.size()));
    const MaybeVersion own = library && library->built_for_cuda ? library->built_for_cuda : number;
    return std::tuple(library && (library == setup.cudart || library == setup.cudnn),
                      cuda && own && own->agrees_with(cuda->first(1)), number);
  };
  Strings chosen;
  for (const Process& process : setup.processes) {
    const Load* load = process.is_shell() && process.subject.starts_with(stem)
                           ? setup.shell_load(process.subject)
                           : nullptr;
    if (load && load->hit && (chosen.empty() || score(process.subject) > score(chosen.front())))
      chosen = {process.subject};
  }
  return chosen;
}

}  // namespace

StepFiles files_for(const Setup& setup, const std::string& component, const Trust& trust) {
  const auto environments = setup.python_environments();
  const auto* const* named = first_where(environments, &Environment::asked_for);
  StepFiles step;
  if (component == "libcuda") {
    step.files = {setup.loader().nvml_library(), setup.loader().driver_library()};
  } else if (named) {
    step.files = in_python(setup, **named, component);
  } else {
    step.files = in_shell(setup, component);
    if (step.files.empty() && !environments.empty())
      step.files = in_python(setup, *environments.front(), component);
  }
  LinkMap map(*setup.snapshot.files, *setup.snapshot.loader, setup.snapshot.variables);
  for (const std::string& file : step.files) map.open(file, {});
  follow_run_time_opens(map, setup.inventory, setup.kb);
  step.objection = objection_in(map, trust);
  return step;
}

std::string objection_to(const Process& process, const Trust& trust) {
  return trust.objection(process.environment->path).value_or(objection_in(*process.map, trust));
}

}  // namespace cudavet
