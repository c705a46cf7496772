#pragma once

#include <memory>

#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/component.h"
#include "resolver/model/request.h"
#include "resolver/model/requirement.h"
#include "resolver/packages/python_set.h"

namespace cudavet {

// A requirement that comes with a pick, directly or through one of its own parts.
// The releases that pip may take for a range such as cuda-toolkit==13.*. Each has pins of its own.
using AlternativeWheels = std::vector<const Wheel*>;

struct Need {
  Requirement requirement;
  const Project* project = nullptr;    // set if it calls for a pick of its own
  bool is_added = false;               // no metadata states it, so a plan has to
  const KnownIssue* avoids = nullptr;  // why it is added
  bool is_inferred = false;  // the wheel has an exact pin here, which is known only roughly
  std::shared_ptr<const AlternativeWheels> alternatives =
      nullptr;  // it is the newest's pin, and others would do
};

// What an unnamed program is seen to ask for.
struct Demands {
  MaybeRange cuda;
  MaybeRange cudnn;
};

// One build of one release of a package.
struct Candidate {
  enum class Flaw {
    none,
    no_wheel,       // for this platform
    no_such_build,  // the release is known, and was never built that way
    undescribed,    // the knowledge base does not say what it was built for
    uninstallable,  // it requires something that cannot be had
  };

  std::string name;  // of its project
  std::string distribution;
  PackageVersion version;
  std::shared_ptr<const Demands> demands =
      nullptr;                             // set for an unnamed program, and then nothing else
  const PackageRelease* source = nullptr;  // set for a source tree, and then none of the next four
  const Project* project = nullptr;
  const Release* release = nullptr;
  const Wheel* wheel = nullptr;
  const Build* build = nullptr;
  bool supplied = false;      // pip supplies what it would otherwise take from the system
  bool needs_naming = false;  // PyPI has another build of the same version string
  Flaw flaw = Flaw::none;
  std::string flaw_detail;
  int age = 0;  // days behind the project's newest release

  PythonSet pythons;
  MaybeVersion glibc;
  MaybeVersion cuda;   // that it was built with
  MaybeVersion cudnn;  // that it gets, unless that is the system's
  std::shared_ptr<const std::vector<Need>> needs = nullptr;  // null until they are worked out

  std::string asked_as;       // empty unless it was asked for
  Strings more_extras;        // asked for, and not about the GPU
  MaybeText installed;        // the project's version in the environment
  bool stays = false;         // this is what is installed
  bool is_unrelated = false;  // it stays, and nothing that was asked for needs it
  bool is_assumed = false;    // a text gives its version, but not which build it is

  static Candidate from_source(const PackageRelease& release);

  // "jax[cuda12] 0.6.2"
  std::string label() const;
  Strings gpu_extras() const;
  const std::vector<Need>& requirements() const;
  // Which CUDA or cuDNN it works with; null if it does not care.
  const VersionRange* accepts(Component component) const;
  bool takes_from_system(Component component) const;
  bool compiles() const { return source || (build && build->compiles); }
  bool is_cpu_only() const { return build && build->cpu_only; }
};

// One set of packages for one Python environment.
struct Selection {
  std::vector<Candidate> packages;
  std::vector<Requirement> pins;  // further requirements, without which pip would go wrong
  std::vector<const PackageRequest*> others;   // passed through
  std::vector<const PackageRequest*> binding;  // what the picks must agree with
  Strings constraints;  // what pip must keep to, should it install one of these packages
  std::vector<IndexOption> constraint_indexes;  // where the builds in `constraints` are
  Strings cpu_builds;            // that pip may bring along, over the files of a pick
  Strings uninstall;             // first, since pip would leave them in the way
  bool moves_libraries = false;  // a pin differs from what is installed

  // What pip is to be asked for, to get exactly this build.
  Requirement requirement_for(const Candidate& pkg) const;
  // Whether it has to come from its own index rather than PyPI.
  bool uses_index(const Candidate& pkg) const;
  PythonSet pythons() const;
  // Whether the environment holds all of it already.
  bool is_installed() const;
  bool runs_pip() const { return !is_installed() || !others.empty() || !pins.empty(); }
};

}  // namespace cudavet
