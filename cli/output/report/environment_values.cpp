#include "cli/output/report/environment_values.h"

#include <set>

#include "resolver/model/account.h"
#include "resolver/stack/kernel_support.h"
#include "resolver/stack/path_entries.h"
#include "resolver/stack/process_versions.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

Json gpu_value(const Gpu& gpu) {
  Json value =
      Json::object({{"name", gpu.name},
                    {"compute_capability", gpu.capability() ? Json(*gpu.capability()) : Json()},
                    {"pci_id", unless_empty(gpu.pci_id)},
                    {"bus_id", unless_empty(gpu.bus_id)},
                    {"driver_model", unless_empty(gpu.driver_model)},
                    {"watchdog", gpu.watchdog}});
  if (!gpu.meanings.empty()) value["candidates"] = gpu.meanings;
  return value;
}

Json tdr_value(const Tdr& tdr) {
  using Number = std::optional<std::uint64_t>;
  return Json::object({{"TdrLevel", Number(tdr.level)},
                       {"TdrDelay", Number(tdr.delay)},
                       {"TdrDdiDelay", Number(tdr.ddi_delay)}});
}

Json load_value(const View& view, const Process& process, const Load& load) {
  const Library* library = view.library_of(&load);
  Json value =
      Json::object({{"needed", load.needed},
                    {"needed_by", load.needed_by.empty() ? Json() : Json(name_of(load.needed_by))},
                    {"opened_at_run_time", load.opened_at_run_time},
                    {"path", load.loaded() ? Json(load.hit->path) : Json()},
                    {"real_path", load.loaded() ? Json(load.hit->real_path) : Json()},
                    {"via", load.loaded() ? Json(name(load.hit->via)) : Json()},
                    {"version", library ? Json(library->version()) : Json()},
                    {"shadows", each(load.shadows, [](const Hit& hit) { return hit.path; })}});
  if (process.is(Environment::Kind::python)) value["framework"] = process.framework->id;
  return value;
}

template <class Finder>
MaybeVersion loaded_version(const View& view, const Environment* environment, Finder find) {
  for (const Process& process : view.processes) {
    if (process.environment != environment) continue;
    if (const auto found = find(view, process)) return found->library->version();
  }
  return std::nullopt;
}

Json kernels_value(const View& view, const Environment& environment) {
  Json files = Json::array();
  for (const Process& process : view.processes) {
    const Strings paths =
        process.environment == &environment ? kernel_files_of(view, process) : Strings();
    if (paths.empty()) continue;
    const auto targets = all_targets(view.snapshot.files->kernels(paths.front()));
    if (targets.empty()) continue;
    files.push_back(Json::object(
        {{"path", paths.front()},
         {"targets", each(targets, [](const KernelTarget& t) { return t.spelling(); })}}));
  }
  return files;
}

Json environment_value(const View& view, const Environment& environment) {
  static constexpr std::array<const char*, 3> kKinds{"python", "file", "process"};
  Json packages = Json::object();
  for (const Distribution& distribution : environment.distributions)
    packages[distribution.name] = distribution.version;
  Json value = Json::object({{"name", environment.name},
                             {"kind", kKinds.at(static_cast<std::size_t>(environment.kind))},
                             {"path", environment.path},
                             {"facts", facts_value(view, &environment)},
                             {"packages", packages},
                             {"loads", loads_value(view, &environment)}});
  if (view.request.question == Question::audit) value["kernels"] = kernels_value(view, environment);
  return value;
}

}  // namespace

const Environment* active_environment(const View& view) {
  const auto& environments = view.inventory.environments;
  if (environments.empty()) return nullptr;
  const Environment& first = environments.front();
  return first.asked_for || !first.frameworks.empty() ? &first : nullptr;
}

Json facts_value(const View& view, const Environment* environment) {
  const Stack& stack = view.stack;
  const Host& host = view.snapshot.host;
  const Account* account = view.snapshot.account.get();
  Json frameworks = Json::object();
  for (const SeenPackage& seen : account ? account->packages : std::vector<SeenPackage>())
    frameworks[seen.name] = seen.version ? Json(seen.version->with_local("")) : Json();
  for (const Framework& framework :
       environment ? environment->frameworks : std::vector<Framework>()) {
    if (!frameworks.contains(framework.id)) frameworks[framework.id] = framework.version;
  }
  const std::set<const PackageRequest*> others(view.wishes.others.begin(),
                                               view.wishes.others.end());
  for (const PackageRequest& package : view.request.packages) {
    const std::string& name = package.requirement.name;
    if (!others.contains(&package) && !package.is_constraint && !frameworks.contains(name))
      frameworks[name] = nullptr;
  }
  MaybeVersion cuda = view.snapshot.stated.cuda;
  if (!cuda && view.toolkit) cuda = view.toolkit->version;
  if (!cuda && environment) cuda = loaded_version(view, environment, runtime_in);
  if (!cuda) cuda = stack.cuda ? stack.cuda : loaded_version(view, nullptr, runtime_in);
  for (const SeenPackage& seen : account ? account->packages : std::vector<SeenPackage>()) {
    if (!cuda) cuda = seen.cuda;
  }
  MaybeVersion cudnn = view.snapshot.stated.cudnn;
  if (!cudnn && environment) cudnn = loaded_version(view, environment, cudnn_in);
  if (!cudnn) cudnn = stack.cudnn ? stack.cudnn : loaded_version(view, nullptr, cudnn_in);
  return Json::object(
      {{"os", stack.os ? Json(name(*stack.os)) : Json()},
       {"distro", unless_empty(host.distro)},
       {"arch", unless_empty(host.arch)},
       {"glibc", host.glibc},
       {"l4t", host.l4t},
       {"jetpack", stack.jetpack ? Json(stack.jetpack->jetpack) : Json()},
       {"tdr", host.tdr ? tdr_value(*host.tdr) : Json()},
       {"gpus", each(*stack.gpus, gpu_value)},
       {"driver", view.driver_is_assumed() ? std::nullopt : stack.driver},
       {"driver_max_cuda",
        account && account->driver_ceiling ? account->driver_ceiling : stack.driver_api},
       {"cuda", cuda ? Json(cuda->first(2)) : Json()},
       {"cudnn", cudnn},
       {"gcc", stack.gcc},
       {"clang", stack.clang},
       {"msvc", stack.msvc},
       {"python", view.snapshot.stated.python || !environment ? stack.python : environment->python},
       {"frameworks", frameworks}});
}

Json loads_value(const View& view, const Environment* environment) {
  Json loads = Json::array();
  for (const Process& process : view.processes) {
    if (process.environment != environment || process.extension) continue;
    if (process.is_shell()) {
      if (const Load* load = view.shell_load(process.subject))
        loads.push_back(load_value(view, process, *load));
      continue;
    }
    for (const Load& load : process.map->loads()) {
      if (load.needed != environment->path) loads.push_back(load_value(view, process, load));
    }
  }
  return loads;
}

Json environments_value(const View& view) {
  Json list = Json::array();
  for (const Environment& environment : view.inventory.environments)
    list.push_back(environment_value(view, environment));
  if (view.snapshot.probed() && view.has_shell()) {
    list.push_back(Json::object({{"name", "shell"},
                                 {"kind", "shell"},
                                 {"facts", facts_value(view, nullptr)},
                                 {"loads", loads_value(view, nullptr)}}));
  }
  return list;
}

Json search_path_value(const View& view) {
  if (!view.snapshot.probed()) return {};
  const std::vector<PathEntry> entries = judge_path_entries(view);
  Strings kept;
  for (const PathEntry& judged : entries) {
    if (!judged.is_useless()) kept.push_back(judged.entry);
  }
  const auto entry_value = [](const PathEntry& judged) {
    return Json::object({{"entry", judged.entry},
                         {"marks", judged.marks},
                         {"shadows", judged.shadows},
                         {"set_at", unless_empty(judged.set_at)}});
  };
  return Json::object({{"entries", each(entries, entry_value)}, {"cleaned", join_entries(kept)}});
}

}  // namespace cudavet
