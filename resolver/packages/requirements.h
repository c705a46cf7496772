#pragma once

#include "resolver/model/request.h"
#include "resolver/model/requirement.h"
#include "resolver/packages/candidate.h"

namespace cudavet {

// All that a request says of one project.
struct ProjectSpec {
  const Project* project = nullptr;
  std::string asked_as;      // empty if it is only constrained
  std::string distribution;  // empty if any will do
  Specifier versions;
  Strings gpu_extras;
  Strings more_extras;
  Strings rivals;                  // its other names that were asked for too
  Strings indexes;                 // those that the request names
  bool reinstall = false;          // what is installed is broken, whatever the tables say of it
  bool needs_other_build = false;  // and so is any copy of that build

  std::string spelling() const;
  // Whether the request could be read as this offer, the index aside.
  bool admits(const Candidate& offer) const;
  // The offers that it means. Where the release is known and the build is not, a flawed one stands
  // in. Empty if the knowledge base lacks the release.
  std::vector<bool> meant(std::vector<Candidate>& offers) const;
};

// The Pythons for which a package that is passed on has a wheel.
struct PythonLimit {
  const PackageRequest* asked;
  PythonSet pythons;
};

// A request's packages, sorted by what the knowledge base can do with them.
struct Requirements {
  std::vector<ProjectSpec> projects;
  std::vector<Candidate> source_trees;
  std::vector<const PackageRequest*> others;       // not about CUDA, or a part of some build
  std::vector<const PackageRequest*> binding;      // those of `others` that are sure to apply
  std::vector<const PackageRequest*> unknown;      // they may be about CUDA
  std::vector<const PackageRequest*> undecided;    // their markers turn on what is not known
  std::vector<const PackageRequest*> passed_on;    // those of `others` whose releases are not known
  std::vector<const PackageRequest*> constraints;  // the lines of constraints files
  std::vector<PythonLimit> python_limits;
  bool may_bring_more = false;  // some package's requirements are not known
  Strings cpu_builds;           // that pip installs along with the others
                                // A project that was not asked for, and the package that needs it.
  std::vector<std::pair<std::string, std::string>> brought;

  const ProjectSpec* about(const Project& project) const;
};

Requirements sort_requirements(const KnowledgeBase& kb, const Request& request,
                               const MarkerFacts& facts);

// The names by which a package can be asked for.
Strings package_names(const KnowledgeBase& kb);

}  // namespace cudavet
