#include "cli/fleet/profile.h"

#include "cli/output/report/report_value.h"
#include "cli/output/report/text_report.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

void add(Profile& profile, std::string what, std::string value) {
  if (!value.empty() && !any(profile, [&](const auto& line) { return line.first == what; }))
    profile.emplace_back(std::move(what), std::move(value));
}

void add_loads(const Setup& setup, Profile& profile) {
  for (const Process& process : setup.processes) {
    const std::string whose = process.framework    ? " in " + process.framework->title
                              : process.is_shell() ? ""
                                                   : " in " + name_of(process.subject);
    for (const Load& load : process.map->loads()) {
      const Library* library = setup.library_of(&load);
      const bool was_steered =
          load.hit && (load.hit->is_on_search_path() || load.hit->via == Via::preload);
      if (!load.hit || !(library || was_steered)) continue;
      const MaybeVersion version = library ? library->version() : std::nullopt;
      add(profile, name_of(load.needed) + whose,
          load.hit->real_path + (version ? text(" ({})", *version) : ""));
    }
  }
}

}  // namespace

Profile profile_of(const Diagnosis& answer) {
  const Setup& setup = answer.setup();
  const Host& host = setup.snapshot.host;
  const Json facts = facts_value(setup, active_environment(setup));
  Profile profile;
  add(profile, "gpus", describe_gpus(*setup.stack.gpus));
  for (const char* key : {"os", "distro", "arch", "glibc", "l4t"})
    add(profile, key, text_at(facts, key));
  add(profile, "container", host.in_container ? "yes" : "");
  add(profile, "TdrDelay", host.tdr && host.tdr->delay ? std::to_string(*host.tdr->delay) : "");
  for (const char* key : {"driver", "cuda", "cudnn", "gcc", "clang", "msvc", "python"})
    add(profile, key, text_at(facts, key));
  add(profile, "toolkit", setup.toolkit ? setup.toolkit->root : "");
  for (const Environment* environment : setup.python_environments()) {
    if (!environment->distributions.empty()) add(profile, "environment", environment->name);
    for (const Framework& framework : environment->frameworks)
      add(profile, framework.distribution, framework.version);
    for (const Distribution& one : environment->distributions) add(profile, one.name, one.version);
  }
  add_loads(setup, profile);
  Strings errors;
  for (const Assessment& finding : answer.findings) {
    if (finding.severity == Severity::error) add_once(errors, std::string(name(finding->code)));
  }
  add(profile, "errors", join(errors, ", "));
  return profile;
}

Profile surroundings_of(const Setup& setup) {
  Profile profile;
  add(profile, "kernel", setup.snapshot.host.kernel);
  for (const auto& [variable, value] : setup.snapshot.variables) {
    // Most of PATH has nothing to do with CUDA.
    Strings entries = path_entries(setup.snapshot.variables, variable);
    if (variable == "PATH") {
      std::erase_if(entries, [&](const std::string& entry) {
        const std::string& folder = setup.real_path(entry);
        return !setup.file(path_join(entry, setup.loader().program_file("nvcc"))).is_file() &&
               !any(setup.inventory.libraries,
                    [&](const Library& library) { return parent_of(library.path) == folder; });
      });
      add(profile, "PATH, its CUDA folders", join_entries(entries));
    } else if (variable != "SLURM_JOB_ID") {
      add(profile, variable, value.empty() ? "(empty)" : value);
    }
  }
  return profile;
}

std::vector<Difference> differences(const Profile& a, const Profile& b) {
  const Variables of_a(a.begin(), a.end());
  const Variables of_b(b.begin(), b.end());
  std::vector<Difference> found;
  for (const auto& [what, value] : a) {
    if (value_of(of_b, what) != value)
      found.push_back({what, value, value_of(of_b, what).value_or("")});
  }
  for (const auto& [what, value] : b) {
    if (!of_a.contains(what)) found.push_back({what, "", value});
  }
  // Omit a framework's difference if the shell has the same one.
  std::erase_if(found, [every = found](const Difference& one) {
    return any(every, [&](const Difference& other) {
      return one.what.starts_with(other.what + " in ") && one.a == other.a && one.b == other.b;
    });
  });
  return found;
}

}  // namespace cudavet
