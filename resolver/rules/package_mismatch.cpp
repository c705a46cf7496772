#include "resolver/packages/clashes.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/setup.h"
#include "resolver/stack/wording.h"
#include "resolver/util/paths.h"

namespace cudavet::rules {
namespace {

const Distribution* installed(const Environment& environment, const std::string& name) {
  return find_by(environment.distributions, &Distribution::name, name);
}

bool is_framework(const Setup& setup, const std::string& name) {
  return any(setup.kb.frameworks,
             [&](const FrameworkRow& row) { return contains(row.distributions, name); });
}

void blame(const Setup& setup, const Environment& environment, const Strings& distributions,
           Finding& finding) {
  finding.hints.environment = environment.name;
  for (const std::string& name : distributions) {
    if (const Project* project = setup.kb.project(name))
      add_once(finding.hints.packages, project->name);
  }
}

// A compiled package fails on import if its framework is too far from the pinned version. NVIDIA's
// wheels often work despite a violated pin, so they are checked by what loads.
void check_pins(const Setup& setup, const Environment& environment, Findings& findings) {
  for (const Distribution& user : environment.distributions) {
    for (const Requirement& requirement : user.requirements) {
      const Distribution* present = installed(environment, requirement.name);
      const auto version = present ? PackageVersion::parse(present->version) : std::nullopt;
      const Specifier& range = requirement.specifier;
      // Ignore the pin's local part: without one, only the installed files identify the build.
      const PackageVersion* pin = range.pinned();
      if (!requirement.marker.empty() || !version || range.contains(*version) ||
          (pin && std::is_eq(pin->compare_public(*version))))
        continue;
      const bool compiled_for_it =
          any_with(environment.extensions, &Extension::distribution, user.name);
      const bool fatal =
          is_framework(setup, present->name) && compiled_for_it &&
          !(range &
            Specifier::parse(text("=={}.*", version->release().first(2))).value_or(Specifier()))
               .is_satisfiable();
      Finding& finding =
          findings.add(fatal ? Judgement::error : Judgement::warning, kinds::kPin,
                       text("{} {} needs {}{}, and {} is installed.", user.name, user.version,
                            requirement.name, requirement.specifier, present->version));
      finding.subject = text("{} {} {}", environment.name, user.name, requirement.name);
      finding.evidence = {"in " + environment.name};
      if (fatal) blame(setup, environment, {user.name, present->name}, finding);
    }
  }
}

void check_overwrites(const Setup& setup, const Environment& environment, Findings& findings) {
  for (const Overwrite& overwrite : environment.overwrites) {
    const auto is_wanted = [&](const std::string& name) {
      return any(environment.frameworks, [&](const Framework& framework) {
        const Distribution* own = installed(environment, framework.distribution);
        return framework.distribution == name ||
               (own && any_with(own->requirements, &Requirement::name, name));
      });
    };
    const bool harms =
        overwrite.survivor.empty() || any(overwrite.distributions, [&](const std::string& name) {
          return name != overwrite.survivor && is_wanted(name);
        });
    Finding& finding =
        findings.add(harms ? Judgement::error : Judgement::warning, "overwritten",
                     text("{} install the same files, and one has overwritten the other. Uninstall "
                          "them all, then install the one that is needed.",
                          listed(overwrite.distributions)));
    finding.subject = environment.name + " " + join(overwrite.distributions, " ");
    blame(setup, environment, overwrite.distributions, finding);
    finding.evidence = {overwrite.survivor.empty()
                            ? overwrite.path
                            : text("{} is now {}'s", overwrite.path, overwrite.survivor)};
  }
}

void check_cuda_majors(const Setup& setup, const Environment& environment, Findings& findings) {
  std::map<std::uint32_t, Strings> by_major;
  for (const Distribution& distribution : environment.distributions) {
    if (const MaybeVersion cuda = setup.kb.cuda_in_name(distribution.name))
      by_major[cuda->major_part()].push_back(distribution.name);
  }
  for (const Framework& framework : environment.frameworks) {
    if (framework.gpu_build && framework.cuda)
      add_once(by_major[framework.cuda->major_part()], framework.distribution);
  }
  if (by_major.size() < 2) return;
  Strings majors;
  Strings evidence;
  for (const auto& [major_part, names] : by_major) {
    majors.push_back(std::to_string(major_part));
    evidence.push_back(text("CUDA {}: {}", major_part, join(names, ", ")));
  }
  Finding& finding =
      findings.add(Judgement::warning, "two-cuda-majors",
                   text("{} mixes packages for CUDA {}. Libraries such as cuDNN have the same "
                        "soname for both, so only one of them can load.",
                        environment.name, listed(majors)),
                   environment.name);
  finding.evidence = evidence;
}

// Whether the missing symbol is explained by the two C++ ABIs of std::string.
bool differs_only_in_abi(const Setup& setup, const SymbolGap& gap) {
  const auto new_abi = [](std::string_view name) {
    return has(name, "__cxx11") || has(name, "B5cxx11");
  };
  const auto uses_new_abi = [&](const LoadedObject& object) {
    const Symbol* found = first_where(setup.files().symbols(object.path).imports,
                                      [&](const Symbol& symbol) { return new_abi(symbol.name); });
    if (found) setup.snapshot.files->note_decisive(object.path, *found);
    return found != nullptr;
  };
  const std::string_view name = gap.unresolved.symbol.name;
  const FrameworkRow* row = first_where(setup.kb.frameworks, [&](const FrameworkRow& known) {
    return known.extensions_link && gap.process->map->loaded_as(*known.extensions_link);
  });
  const bool framework_is_new = uses_new_abi(*gap.process->map->loaded_as(*row->extensions_link));
  return new_abi(name) ? !framework_is_new
                       : framework_is_new && has(name, "Ss") && !uses_new_abi(*gap.unresolved.user);
}

void check_extensions(const Setup& setup, Findings& findings) {
  for (const SymbolGap& gap : setup.symbol_gaps()) {
    if (!gap.against_framework) continue;
    const Process& process = *gap.process;
    const LoadedObject& user = *gap.unresolved.user;
    const std::string who =
        process.extension ? process.extension->distribution : name_of(user.path);
    const std::string framework =
        process.framework ? text("{} {}", process.framework->title, process.framework->version)
                          : "its framework";
    const bool abi = differs_only_in_abi(setup, gap);
    Finding& finding =
        findings.add(Judgement::error, abi ? "cxx-abi" : "extension",
                     text("{} was built for another {} than {}, and will not load.", who,
                          abi ? "C++ ABI (_GLIBCXX_USE_CXX11_ABI)" : "release", framework));
    finding.subject = process.extension ? process.environment->name + " " + who : user.real_path;
    finding.evidence = {text("{} needs {}", user.path, describe(gap.unresolved))};
    Strings files{user.real_path};
    for (const std::string& file : process.extension ? process.extension->files : Strings())
      files.push_back(setup.real_path(file));
    finding.hints.remedies = {
        {"rebuild-extension",
         text("Replace {} with a build for {}", who, framework),
         {Rebuild{text("{} against {}, or install the wheel of it that was made for that release",
                       who, framework),
                  files}}}};
  }
}

void check_flaws(const Stack& stack, Findings& findings) {
  for (const Candidate* pkg : stack.packages) {
    const auto report = [&](Judgement judgement, const char* kind, const auto& message) {
      findings.add_about(*pkg, judgement, kind, message);
    };
    if (pkg->flaw == Candidate::Flaw::no_such_build) {
      report(Judgement::error, "no-such-build", [&] {
        return text("{} {} has no such build. For {}, its builds are {}.", pkg->distribution,
                    pkg->release->version, stack.platform, pkg->flaw_detail);
      });
    } else if (pkg->flaw == Candidate::Flaw::uninstallable) {
      report(Judgement::error, kinds::kUninstallable,
             [&] { return text("{} cannot be installed: {}.", pkg->label(), pkg->flaw_detail); });
    } else if (!pkg->stays && pkg->release && (pkg->release->yanked || pkg->release->deleted)) {
      report(Judgement::warning, "withdrawn", [&] {
        return text("{} {}.", pkg->label(),
                    pkg->release->deleted
                        ? "is not on PyPI, so pip finds it only in a mirror or a cache"
                        : "was yanked by its makers");
      });
    }
  }
}

void check_selection(const Selection& selection, Findings& findings) {
  const auto report = [&](const std::optional<Clash>& clash, const Candidate& pkg,
                          const std::string& other) {
    if (!clash) return;
    Finding& finding =
        findings.add(clash->weight == Clash::Weight::fatal    ? Judgement::error
                     : clash->weight == Clash::Weight::unsure ? Judgement::cannot_tell
                                                              : Judgement::warning,
                     clash->kind, clash->message());
    finding.subject = pkg.name + " " + other;
    finding.hints.packages = {pkg.name};
    if (any(selection.packages,
            [&](const Candidate& one) { return one.project && one.name == other; }))
      finding.hints.packages.push_back(other);
    // An extension is the cheaper of the two to replace.
    if (pkg.project && !pkg.project->extends) std::ranges::reverse(finding.hints.packages);
  };
  const std::vector<Candidate>& packages = selection.packages;
  for (auto pkg = packages.begin(); pkg != packages.end(); ++pkg) {
    for (auto other = pkg + 1; other != packages.end(); ++other) {
      if (!pkg->is_unrelated || !other->is_unrelated)
        report(clash_between(*pkg, *other), *pkg, other->name);
    }
    for (const PackageRequest* asked : selection.binding) {
      if (!pkg->is_unrelated) report(clash_between(*pkg, *asked), *pkg, asked->requirement.name);
    }
  }
}

void check_requirements(const Setup& setup, Findings& findings) {
  std::map<std::string_view, Specifier> limits;
  for (const PackageRequest* asked : setup.requested.binding) {
    const Requirement& wanted = asked->requirement;
    if (wanted.specifier.empty() || has(wanted.specifier.str(), "===")) continue;
    Specifier& limit = limits[wanted.name];
    const bool was_satisfiable = limit.is_satisfiable();
    limit = limit & wanted.specifier;
    if (was_satisfiable && !limit.is_satisfiable())
      findings.add(Judgement::error, kinds::kRequest,
                   text("No version can satisfy {}{}.", wanted.name, limit), wanted.name);
  }
  for (const ProjectSpec& spec : setup.requested.projects) {
    if (!spec.versions.is_satisfiable())
      findings.add(Judgement::error, kinds::kRequest,
                   text("No version can satisfy {}.", spec.spelling()), spec.asked_as);
    for (const std::string& rival : spec.rivals) {
      findings.add(Judgement::warning, "rivals",
                   text("{} and {} install the same files, so the plan has one GPU build for both.",
                        spec.asked_as, rival),
                   rival);
    }
  }
}

void check_package_mismatch(const Setup& setup, Findings& findings) {
  check_requirements(setup, findings);
  if (setup.selection()) check_selection(*setup.selection(), findings);
  for (const Environment* environment : setup.python_environments()) {
    check_overwrites(setup, *environment, findings);
    check_pins(setup, *environment, findings);
    check_cuda_majors(setup, *environment, findings);
  }
  check_extensions(setup, findings);
}

}  // namespace

Rule package_mismatch() {
  return {.code = Code::package_mismatch,
          .on_versions = {check_flaws},
          .on_machine = {check_package_mismatch}};
}

}  // namespace cudavet::rules
