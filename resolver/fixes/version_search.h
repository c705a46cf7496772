#pragma once

#include <array>
#include <tuple>
#include <vector>

#include "resolver/checks/checks.h"
#include "resolver/model/action.h"
#include "resolver/model/finding.h"
#include "resolver/stack/setup.h"
#include "resolver/stack/stack.h"

// The search for versions of CUDA, cuDNN, the driver and the compiler.
namespace cudavet {

// One version that a fix could install.
struct VersionOption {
  Component component;
  Version version;
  const CudnnBuild* build = nullptr;
  std::uint64_t download_size = 0;

  void put_into(Stack& stack) const;
};

// For each component, the most wanted first.
using VersionOptions = std::array<std::vector<VersionOption>, kComponents.size()>;

// The most wanted first: see `driver_preference`.
std::vector<VersionOption> list_drivers(const Stack& stack, const Host& host);

// Toolkits, cuDNN builds and compilers, newest first, and the drivers.
VersionOptions list_version_options(const Stack& stack, const Host& host);

// For each component, the candidate to install; null keeps what is there.
using Choice = std::array<const VersionOption*, kComponents.size()>;

struct VersionProblem {
  Stack stack;
  VersionOptions options;
  ComponentSet frozen;  // may not change
  ComponentSet needed;  // must be installed afresh, whatever is there
  Codes ignored;

  Stack with(const Choice& choice) const;
  // Whether `component` can take part in a fix. An unknown version is not replaced on a guess.
  bool may_change(Component component) const;
  // A candidate that is what the stack already has is no change.
  bool is_change(const VersionOption& option) const;
};

// Fixes of one kind change the same components, the first of them in the same direction.
using FixKind = std::pair<unsigned, bool>;
FixKind kind_of(const VersionProblem& problem, const Choice& choice);

// Orders choices of one kind, lower first: confirmed in the field, fewest new warnings, fewest
// major versions left behind, then each component's own order of candidates.
using Score = std::tuple<bool, int, int, std::array<std::ptrdiff_t, kComponents.size()>>;
Score score_of(const VersionProblem& problem, const Choice& choice, const Stack& result,
               int warnings);

// A field report that confirms the stack, if there is one.
const FieldReport* confirming_report(const Stack& stack);
// Whether what was compiled against `from` has to be compiled again for `to`.
bool breaks_binaries(Component component, const Version& from, const Version& to);

// The best choice of each kind that leaves no error and holds no change that could be left out.
std::vector<Choice> search_versions(const VersionProblem& problem);

struct Collision {
  Code code;  // of the first constraint that stands in the way
  Strings reasons;
};

// For a problem with no solution: goes through every value of the component at its heart, and says
// for each run of values what rules it out.
Collision explain_collision(const VersionProblem& problem);

// The search that would clear `findings`, within what the request lets change.
VersionProblem version_problem(const Setup& setup, const Assessments& findings);

// The search's answers, as named lists of actions.
std::vector<Remedy> install_remedies(const VersionProblem& problem);

// Switches to another toolkit, cuDNN or compiler that is already on disk, newest first.
std::vector<Remedy> switch_remedies(const Setup& setup, ComponentSet components);

}  // namespace cudavet
