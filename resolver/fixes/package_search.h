#pragma once

#include <array>
#include <map>

#include "resolver/checks/checks.h"
#include "resolver/model/finding.h"
#include "resolver/packages/candidate.h"
#include "resolver/stack/setup.h"

// The search for a set of packages.
namespace cudavet {

// The machine on which packages are to run, and what is asked for.
struct PackageProblem {
  explicit PackageProblem(const Setup& setup);

  Stack
      stack;  // without the toolkit and cuDNN that are merely found, since others can be installed
  Stack as_found;  // with them
  bool has_nvcc;
  const Environment* environment = nullptr;  // null for a new one
  std::vector<ProjectSpec> specs;
  std::vector<const PackageRequest*> binding;
  Codes ignored;
  Strings kept;  // components

  // Makes a change to both stacks.
  template <class Change>
  PackageProblem changed(const Change& change) const {
    PackageProblem other = *this;
    change(other.stack);
    change(other.as_found);
    return other;
  }
};

// How some picks fare together on the machine.
struct Trial {
  std::vector<Candidate> packages;  // each with the cuDNN that it gets
  std::vector<Requirement> pins;
  int errors = 0;
  int doubts = 0;
  int warnings = 0;
  int driver_warnings = 0;      // among them
  bool changes_system = false;  // a toolkit or a cuDNN has to be installed
};

// Chooses NVIDIA's cuDNN wheel where the picks leave a choice: left to itself, pip takes the
// newest, which may have dropped the GPU. Then it runs the rules.
Trial try_out(const PackageProblem& problem, std::vector<Candidate> packages);

// The first thing in a failed trial's way, in words.
Assessment obstacle_of(const PackageProblem& problem, const Trial& trial);

// The offers of each project for one platform, Python and environment, worked out when they are
// first needed. Searches that differ only in the driver or the libraries share one.
class Catalogue {
 public:
  struct Entry {
    const ProjectSpec* spec = nullptr;
    std::vector<Candidate> offers;
    std::vector<bool> meant;             // by the wish, for each offer; empty if it means none
    std::optional<Candidate> installed;  // as something that is asked for or needed
    std::optional<Candidate> unrelated;  // the same, as something that is merely there
  };

  explicit Catalogue(const PackageProblem& problem) : problem_(problem) {}

  Entry& of(const Project& project);
  // Works out its needs, with those that avoid known issues.
  void complete(const Entry& entry, Candidate& pkg) const;

 private:
  PackageProblem problem_;
  std::map<const Project*, Entry> entries_;
};

// What speaks against a set of packages. An earlier part outweighs all the later ones.
struct PackageCost {
  enum Part {
    errors,
    departures,  // packages that are not what was asked for
    doubts,
    system_changes,
    risks,         // warnings that turn on the driver, and extensions of another variant
    replacements,  // of installed packages
    library_sets,  // beyond the first
    days,  // behind the newest release, or away from the one that was asked for or is installed
    days_of_needs,  // the same, for packages that only others asked for
    warnings,
    preference,  // among the builds of one release
    kParts,
  };

  // When something has to be wrong, GPU builds that agree with each other tell the clearest story.
  static constexpr int kErrorsPerClash = 8;
  static constexpr int kErrorsWithoutCuda = 64;

  std::array<int, kParts> parts{};

  int& operator[](Part part) { return parts[part]; }
  int operator[](Part part) const { return parts[part]; }
  PackageCost operator+(PackageCost other) const {
    for (std::size_t i = 0; i < kParts; ++i) other.parts[i] += parts[i];
    return other;
  }
  bool operator==(const PackageCost&) const = default;
  bool operator<(const PackageCost& other) const { return parts < other.parts; }
};

// What a search looks for.
struct SearchGoal {
  bool allows_errors = false;      // the set with the fewest, to say what is wrong with it
  bool allows_departures = false;  // from the versions that were asked for
  bool wants_newest = false;       // even if the system or the environment has to change
};

// One pick that a search may choose, with its cost apart from any other.
struct PackageOption {
  Catalogue::Entry* entry;
  Candidate* pkg;
  PackageCost least;                // known at a glance
  std::optional<PackageCost> cost;  // after a trial
};

// The project's options, by rising `least`.
std::vector<PackageOption> list_options(const PackageProblem& problem, const SearchGoal& goal,
                                        Catalogue::Entry& entry);

struct PackageChoice {
  Trial trial;
  PackageCost cost;
};

// The cheapest set that holds a pick of each project that is asked for, installed or needed.
// Without `prunes` it tries every set, for the test that holds the one against the other.
std::optional<PackageChoice> search_packages(const PackageProblem& problem, Catalogue& catalogue,
                                             const SearchGoal& goal, bool prunes = true);

// For each project of which no release that is asked for works even alone: why not, in runs of
// releases that fail alike.
Strings rule_out_releases(const PackageProblem& problem, Catalogue& catalogue);

// A package whose requirements are not known may pull in any framework, and pip would take the
// newest. Adds constraints that hold each framework outside `selection` to the releases that run on
// this machine.
void limit_frameworks(const PackageProblem& problem, Selection& selection);

// Installs what a search chose: into the problem's environment, or a new one if it has none.
// `left` is the one that a new one stands in for, if that is not the first.
Remedy package_remedy(const Setup& setup, const PackageProblem& problem, const Trial& trial,
                      const Environment* left = nullptr);

// The same where pip may do it. Where it may not, the same releases go into a new environment.
std::optional<Remedy> permitted_remedy(const Setup& setup, const PackageProblem& problem,
                                       const Trial& trial);

// Ways to clear `target` by another build of an installed package, as near to that one as can be.
std::vector<Remedy> replacement_remedies(const Setup& setup, const Assessments& findings,
                                         const Assessment& target);

// Forward-compatibility libraries, newest first, if this machine may use them.
std::vector<Remedy> compat_remedies(const Setup& setup);

}  // namespace cudavet
