#include "resolver/stack/stack.h"

namespace cudavet {

const MaybeVersion& Stack::version(Component component) const {
  return *std::array{&cuda, &cudnn, &driver, uses_msvc ? &msvc : &gcc}[index(component)];
}

void Stack::set(Component component, const MaybeVersion& to, const MaybeVersion& built_for) {
  switch (component) {
    case Component::cuda:
      cuda = to;
      series = to ? kb->series_of(*to) : nullptr;
      newest_gcc.reset();
      break;
    case Component::cudnn:
      cudnn = to;
      cudnn_built_for = built_for;
      cudnn_has_own_runtime = false;
      cudnn_builds.clear();
      if (to) cudnn_builds = kb->cudnn_builds_of(*to);
      std::erase_if(cudnn_builds, [&](const CudnnBuild* build) {
        return built_for && !build->cuda.may_contain(*built_for);
      });
      break;
    case Component::driver:
      driver = to;
      compat_driver.reset();
      driver_api.reset();
      break;
    case Component::compiler:
      (uses_msvc ? msvc : gcc) = to;
      clang.reset();
      break;
  }
}

void Stack::set_cudnn(const CudnnBuild& build) {
  cudnn = build.version;
  cudnn_built_for = build.built_for;
  cudnn_has_own_runtime = false;
  cudnn_builds.assign(1, &build);
}

void Stack::take(Component component, const Stack& other) {
  switch (component) {
    case Component::cuda:
      cuda = other.cuda;
      series = other.series;
      newest_gcc = other.newest_gcc;
      break;
    case Component::cudnn:
      cudnn = other.cudnn;
      cudnn_built_for = other.cudnn_built_for;
      cudnn_builds = other.cudnn_builds;
      cudnn_has_own_runtime = other.cudnn_has_own_runtime;
      break;
    case Component::driver:
      driver = other.driver;
      compat_driver = other.compat_driver;
      driver_api = other.driver_api;
      break;
    case Component::compiler:
      gcc = other.gcc;
      msvc = other.msvc;
      clang = other.clang;
      break;
  }
}

bool Stack::embedded() const {
  return !gpus->empty() &&
         all(*gpus, [](const Gpu& gpu) { return gpu.product_class == "embedded"; });
}

std::vector<const CudnnBuild*> Stack::cudnn_builds_in_use() const {
  std::vector<const CudnnBuild*> fitting = cudnn_builds;
  std::erase_if(fitting,
                [&](const auto* build) { return cuda && !build->cuda.may_contain(*cuda); });
  return fitting.empty() ? cudnn_builds : fitting;
}

const Candidate* Stack::package(std::string_view project) const {
  const auto* found = find_by(packages, &Candidate::name, project);
  return found ? *found : nullptr;
}

bool Stack::takes_from_system(Component component) const {
  return any(packages, [&](const Candidate* pkg) { return pkg->takes_from_system(component); });
}

const MaybeVersion& Stack::version_for(const Candidate* pkg, Component component) const {
  if (!pkg || pkg->takes_from_system(component)) return version(component);
  return component == Component::cuda ? pkg->cuda : pkg->cudnn;
}

// An issue with a CUDA library on some GPU also affects any package that bundles that library.
const Candidate* Stack::bearer_of(const Condition& when) const {
  if (when.package) return package(*when.package);
  if (!when.cuda || !(when.gpu || when.capability) || when.gcc || when.msvc) return nullptr;
  const auto* found = first_where(packages, [&](const Candidate* pkg) {
    return pkg->cuda && pkg->accepts(Component::cuda) && !pkg->supplied &&
           !pkg->takes_from_system(Component::cuda) && when.cuda->contains(*pkg->cuda);
  });
  return found ? *found : nullptr;
}

bool Stack::meets(const Condition& when) const {
  const auto within = [](const MaybeRange& range, const MaybeVersion& value) {
    return !range || (value && range->contains(*value));
  };
  const auto is_chosen = [&](const MaybeText& name, const std::optional<Specifier>& versions) {
    const Candidate* pkg = name ? package(*name) : nullptr;
    return !name || (pkg && (!versions || versions->contains(pkg->version)));
  };
  if (!is_chosen(when.package, when.version) || !is_chosen(when.with, when.with_version))
    return false;
  const Candidate* pkg = bearer_of(when);
  if (when.variant && !(pkg && pkg->build && pkg->build->variant == when.variant)) return false;
  if (!within(when.cuda, version_for(pkg, Component::cuda)) ||
      !within(when.cudnn, version_for(pkg, Component::cudnn)) || !within(when.driver, driver) ||
      !within(when.gcc, gcc) || !within(when.msvc, msvc) || !within(when.python, python) ||
      !within(when.glibc, glibc)) {
    return false;
  }
  if (when.os && !(os && (name(*os) == *when.os || (*os == Os::wsl && *when.os == "linux"))))
    return false;
  return (!when.capability && !when.gpu) || any(*gpus, [&](const Gpu& gpu) {
           const auto spaced = [](const std::string& name) {
             return " " + join(words(lower(name), " -"), " ") + " ";
           };
           return (!when.capability ||
                   (gpu.capability() && when.capability->contains(*gpu.capability()))) &&
                  (!when.gpu || has(spaced(gpu.name), spaced(*when.gpu)));
         });
}

MaybeVersion driver_ceiling(const Stack& stack) {
  if (stack.driver_api) return stack.driver_api;
  const MaybeVersion& driver = effective_driver(stack);
  const DriverBranch* branch = driver && !stack.embedded() ? stack.kb->branch_of(*driver) : nullptr;
  return branch ? branch->cuda : std::nullopt;
}

MaybeVersion driver_floor(const Stack& stack, const Version& cuda) {
  const CudaSeries* series = stack.kb->series_of(cuda);
  if (!series) return std::nullopt;
  MaybeVersion on_linux = series->linux_floor;
  MaybeVersion on_windows = series->windows_floor;
  // Before minor-version compatibility, each update needed the driver that came with it.
  if (!has_minor_compatibility(cuda)) {
    if (const CudaRelease* release = stack.kb->release(cuda)) {
      on_linux = std::max(on_linux, release->linux_driver);
      on_windows = std::max(on_windows, release->windows_driver);
    }
  }
  if (!on_windows && on_linux) on_windows = on_linux->first(1);
  if (!stack.os) return std::min(on_linux, on_windows);
  return stack.windows_driver() ? on_windows : on_linux;
}

}  // namespace cudavet
