#include "resolver/knowledge/lookups.h"
#include "resolver/stack/remedies.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

bool toolkit_has(const KnowledgeBase& kb, const Version& cuda, const std::string& soname) {
  return any(kb.cuda_sonames, [&](const CudaSonames& row) {
    return row.cuda.agrees_with(cuda) &&
           (any(row.on_linux, [&](const auto& entry) { return entry.second == soname; }) ||
            (soname.ends_with(".dll") && any(row.on_windows, [&](const auto& entry) {
               return lower(entry.second) == soname;
             })));
  });
}

bool cudnn_has(const Version& cudnn, const std::string& soname) {
  return matches_wildcard(text("libcudnn*.so.{}", cudnn.major_part()), soname) ||
         matches_wildcard(text("cudnn*64_{}.dll", cudnn.major_part()), soname);
}

// Whether this toolkit has every CUDA toolkit library that the program links against.
bool suits(const KnowledgeBase& kb, const Version& cuda, const Process& process) {
  return all(process.map->loads(), [&](const Load& load) {
    return load.opened_at_run_time || toolkit_has(kb, cuda, load.needed) ||
           !any(kb.cuda_sonames,
                [&](const CudaSonames& row) { return toolkit_has(kb, row.cuda, load.needed); });
  });
}

bool can_be_had(const InstallSources& sources) {
  return sources.has_manifest || sources.file || sources.conda;
}

}  // namespace

std::vector<Remedy> installs_that_bring(const Setup& setup, const Process& process,
                                        const std::string& soname) {
  const KnowledgeBase& kb = setup.kb;
  std::vector<Remedy> remedies;
  for (auto release = kb.cuda_releases.rbegin(); release != kb.cuda_releases.rend(); ++release) {
    const Version& cuda = release->version;
    if (!toolkit_has(kb, cuda, soname) || !suits(kb, cuda, process)) continue;
    const InstallSources sources = install_sources(kb, Component::cuda, cuda, {});
    const std::string id = text("install-cuda-{}", cuda.first(2));
    if ((sources.has_manifest || sources.file) && (remedies.empty() || remedies.back().id != id))
      remedies.push_back({id,
                          text("Install CUDA {}", cuda.first(2)),
                          {Install{Component::cuda, {}, cuda}},
                          "install-cuda"});
  }
  std::vector<Version> flavours;
  for (auto build = kb.cudnn_builds.rbegin(); build != kb.cudnn_builds.rend(); ++build) {
    if (!cudnn_has(build->version, soname) || contains(flavours, build->built_for) ||
        !any(kb.cuda_series,
             [&](const CudaSeries& one) {
               return build->cuda.may_contain(one.version) && suits(kb, one.version, process);
             }) ||
        !can_be_had(install_sources(kb, Component::cudnn, build->version, build->built_for)))
      continue;
    flavours.push_back(build->built_for);
    remedies.push_back(
        {text("install-cudnn-{}", build->version.first(1)),
         text("Install cuDNN {}, built for CUDA {}", build->version, build->built_for),
         {Install{Component::cudnn, {}, build->version, build->built_for}},
         "install-cudnn"});
  }
  return remedies;
}

bool comes_with_fix(const Setup& setup, const std::string& soname) {
  const Overrides& installed = setup.snapshot.installed;
  return (installed.cuda && toolkit_has(setup.kb, *installed.cuda, soname)) ||
         (installed.cudnn && cudnn_has(*installed.cudnn, soname));
}

void explain_missing_dll(const Setup& setup, const Load& load, Finding& finding) {
  if (!setup.on_windows() || load.hit) return;
  if (!load.opened_at_run_time && lower(load.needed_by).ends_with(".dll")) {
    finding.evidence.push_back(
        text("Windows reports that as error 126 for {}, although that file is there",
             name_of(load.needed_by)));
  }
  for (const DllOrigin& row : setup.kb.dll_origins.whole()) {
    if (matches_wildcard(row.name, load.needed)) finding.evidence.push_back(row.advice);
  }
  if (load.order != DllOrder::restricted) return;
  finding.evidence.emplace_back("from 3.8, Python does not search PATH for what its modules need");
  for (const std::string& path : copies_on_disk(setup, load.needed, parent_of(load.needed_by))) {
    finding.hints.remedies.push_back({"add-dll-directory",
                                      text("Have Python search {}", parent_of(path)),
                                      {DllStep{DllStep::Task::add_directory, parent_of(path)}}});
  }
}

std::vector<Remedy> longer_tdr_delay(const Setup& setup) {
  // Long enough for most kernels, and short enough that a GPU that hangs is still recovered.
  constexpr std::uint32_t kPatientDelay = 30;
  const Tdr tdr = setup.snapshot.host.tdr.value_or(Tdr());
  if (setup.stack.os != Os::windows || tdr.level == 0U || tdr.delay >= kPatientDelay) return {};
  return {{"watchdog",
           text("Raise TdrDelay to {} seconds", kPatientDelay),
           {SetTdrDelay{kPatientDelay}},
           {},
           "If work that should take milliseconds still times out, suspect the driver or the "
           "hardware."}};
}

std::optional<Remedy> set_dll_aside(const Setup& setup, const Hit& hit, const std::string& id) {
  const Library* library = setup.inventory.library_at(hit.real_path);
  const bool is_systems = hit.via == Via::system_dir;
  if (!library || (hit.via != Via::app_dir && hit.via != Via::cwd && !is_systems) ||
      library->owner || (is_systems && setup.kb.library_kind(library->component)->of_driver))
    return std::nullopt;
  return Remedy{id,
                text("Rename {}, so that it is no longer found", hit.real_path),
                {DllStep{DllStep::Task::set_aside, hit.real_path, is_systems}},
                {},
                "Another program may count on that copy."};
}

}  // namespace cudavet
