#include "resolver/fixes/build_sets.h"

#include <map>
#include <numeric>

#include "resolver/fixes/fix_search.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using Members = std::vector<std::size_t>;  // indices of machine kinds, sorted

// Real clusters have a few kinds of machine, and need a few dozen plans.
constexpr std::size_t kMostPlans = 600;
constexpr int kMostPlacings = 100'000;

// A driver calls any GPU that is newer than itself "NVIDIA Graphics Device".
std::string model_of(const Gpu& gpu) {
  return gpu.name + (gpu.capability() ? gpu.capability()->str() : "");
}

std::string kind_of_machine(const Snapshot& machine) {
  Strings gpus;
  for (const Gpu& gpu : machine.gpus.value().value_or(std::vector<Gpu>()))
    add_once(gpus, model_of(gpu));
  std::sort(gpus.begin(), gpus.end());
  for (const MaybeVersion& version : {machine.nvml_driver.value(), machine.installed.compat_driver,
                                      machine.host.glibc, machine.host.l4t, machine.stated.python})
    gpus.push_back(version.value_or(Version()).str());
  return text("{} {} {}", name(machine.host.os.value_or(Os::gnu_linux)), machine.host.arch,
              join(gpus, "|"));
}

void lower_to(MaybeVersion& least, const MaybeVersion& version) {
  if (version && (!least || *version < *least)) least = version;
}

// The version and the CUDA of each requested package.
std::vector<std::pair<PackageVersion, MaybeVersion>> builds_in(const Fix& fix) {
  std::vector<std::pair<PackageVersion, MaybeVersion>> builds;
  const auto* install = action_of<InstallPackages>(fix.actions);
  for (const Candidate& pkg : install ? install->selection->packages : std::vector<Candidate>()) {
    if (!pkg.asked_as.empty()) builds.emplace_back(pkg.version, pkg.cuda);
  }
  return builds;
}

// Machines of different architectures are planned separately, but may get the same builds.
void join_or_add(BuildSet set, std::vector<BuildSet>& sets) {
  const auto is_offered = [&](const Fix& fix) {
    return any(set.fixes, [&](const Fix& own) {
      return own.title == fix.title && builds_in(own) == builds_in(fix);
    });
  };
  BuildSet* same = first_where(sets, [&](const BuildSet& other) {
    return other.facts.host.os == set.facts.host.os &&
           (set.fixes.empty() ? other.fixes.empty()
                              : !other.fixes.empty() && is_offered(other.fixes.front()));
  });
  if (!same) return sets.push_back(std::move(set));
  std::erase_if(same->fixes, [&](const Fix& fix) { return !is_offered(fix); });
  rank(same->fixes);
  append(same->machines, set.machines);
  std::sort(same->machines.begin(), same->machines.end());
}

class SetPlanner {
 public:
  SetPlanner(const std::vector<Snapshot>& machines, const Request& request, const KnowledgeBase& kb)
      : request_(request), kb_(kb) {
    std::map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < machines.size(); ++i) {
      const auto [place, is_new] = places.emplace(kind_of_machine(machines[i]), kinds_.size());
      if (is_new) kinds_.push_back({&machines[i]});
      kinds_[place->second].machines.push_back(i);
    }
  }

  BuildSets run() {
    Members every(kinds_.size());
    std::iota(every.begin(), every.end(), 0);
    BuildSets answer;
    std::vector<Members> sets{every};
    // A machine that needs more than packages, such as a driver, gets its own plan.
    Members apart;
    if (fixes_for(every).empty()) {
      std::erase_if(every, [&](std::size_t kind) {
        return fixes_for({kind}).empty() && (apart.push_back(kind), true);
      });
      sets = fewest_sets(every, answer.are_fewest);
    }
    for (const Members& set : sets) join_or_add(describe(set), answer.sets);
    for (const std::size_t kind : apart) {
      const Snapshot& facts = *kinds_[kind].facts;
      join_or_add({kinds_[kind].machines, facts, diagnose(facts, request_, kb_).fixes},
                  answer.sets);
    }
    return answer;
  }

 private:
  struct Kind {
    const Snapshot* facts;
    std::vector<std::size_t> machines;
  };

  // One machine with every GPU and the oldest of everything else. Each GPU counts as driven, since
  // its own machine's driver may be newer.
  Snapshot merged(const Members& set) const {
    Snapshot all = *kinds_[set.front()].facts;
    if (set.size() == 1) return all;
    std::vector<Gpu> gpus;
    MaybeVersion driver;
    for (const std::size_t kind : set) {
      const Snapshot& one = *kinds_[kind].facts;
      for (Gpu gpu : one.gpus.value().value_or(std::vector<Gpu>())) {
        gpu.driven = true;
        if (!any(gpus, [&](const Gpu& other) { return model_of(other) == model_of(gpu); }))
          gpus.push_back(gpu);
      }
      lower_to(driver,
               one.installed.compat_driver ? one.installed.compat_driver : one.nvml_driver.value());
      lower_to(all.host.glibc, one.host.glibc);
      lower_to(all.stated.python, one.stated.python);
      if (one.host.distro != all.host.distro) all.host.distro.clear();
    }
    all.installed.compat_driver.reset();
    if (!gpus.empty()) all.gpus = Fact<std::vector<Gpu>>::known(gpus, "the snapshots");
    if (driver) all.nvml_driver = Fact<Version>::known(*driver, "the oldest of the snapshots");
    return all;
  }

  bool serves(const Fix& fix, std::size_t kind) const {
    const Setup before(*kinds_[kind].facts, request_, kb_);
    return !any(Simulation(before, {{.actions = fix.actions}}).findings, &Assessment::must_fix);
  }

  // Plans for the merged machine are only proposals: each is checked on every real machine.
  const std::vector<Fix>& fixes_for(const Members& set) {
    const auto [place, is_new] = plans_.try_emplace(set);
    std::vector<Fix>& fixes = place->second;
    Snapshot facts = merged(set);
    if (!is_new || any(set, [&](std::size_t kind) {
          return wheel_platform(kinds_[kind].facts->host) != wheel_platform(facts.host);
        }))
      return fixes;
    std::vector<MaybeVersion> pythons{facts.stated.python};
    for (const std::size_t kind : set) add_once(pythons, kinds_[kind].facts->stated.python);
    for (auto python = pythons.begin(); fixes.empty() && python != pythons.end(); ++python) {
      facts.stated.python = *python;
      fixes = diagnose(facts, request_, kb_).fixes;
      std::erase_if(fixes, [&](const Fix& fix) {
        return fix.installs().has(Component::driver) || action_of<InstallCompat>(fix.actions) ||
               !all(set, [&](std::size_t kind) { return serves(fix, kind); });
      });
    }
    rank(fixes);
    return fixes;
  }

  // Puts the kinds from `next` on into at most `most` sets, trying every way.
  bool place(const Members& kinds, std::size_t next, std::size_t most, std::vector<Members>& sets) {
    if (next == kinds.size()) return true;
    for (std::size_t i = 0; i <= sets.size() && i < most; ++i) {
      if (most < kinds.size() && (plans_.size() > kMostPlans || ++placings_ > kMostPlacings))
        return false;
      if (i == sets.size()) sets.emplace_back();
      sets[i].push_back(kinds[next]);
      if (!fixes_for(sets[i]).empty() && place(kinds, next + 1, most, sets)) return true;
      sets[i].pop_back();
      if (!sets[i].empty()) continue;
      sets.pop_back();
      break;
    }
    return false;
  }

  // Moves a machine that fits several sets to the one with the newest builds.
  void move_to_newest(std::size_t kind, std::vector<Members>& sets) {
    Members* home = first_where(sets, [&](const Members& set) { return contains(set, kind); });
    for (Members& other : sets) {
      Members rest = *home;
      std::erase(rest, kind);
      if (&other == home || rest.empty() || fixes_for(rest).empty()) continue;
      Members joined = other;
      joined.insert(std::ranges::upper_bound(joined, kind), kind);
      if (fixes_for(joined).empty() ||
          !(builds_in(fixes_for(*home).front()) < builds_in(fixes_for(joined).front())))
        continue;
      *home = rest;
      other = joined;
      home = &other;
    }
  }

  std::vector<Members> fewest_sets(const Members& kinds, bool& are_fewest) {
    std::vector<Members> best;
    place(kinds, 0, kinds.size(), best);
    for (std::vector<Members> fewer; best.size() > 1 && place(kinds, 0, best.size() - 1, fewer);)
      best = std::exchange(fewer, {});
    are_fewest = plans_.size() <= kMostPlans && placings_ <= kMostPlacings;
    for (const std::size_t kind : are_fewest ? kinds : Members()) move_to_newest(kind, best);
    return best;
  }

  BuildSet describe(const Members& set) {
    BuildSet described{.facts = merged(set), .fixes = fixes_for(set)};
    const Fix* newest = &described.fixes.front();
    for (const std::size_t kind : set) {
      append(described.machines, kinds_[kind].machines);
      // A machine with no GPU accepts any build.
      if (!kinds_[kind].facts->gpus || plans_.size() > 2 * kMostPlans) continue;
      const std::vector<Fix>& own = fixes_for({kind});
      if (!own.empty() && builds_in(*newest) < builds_in(own.front())) newest = &own.front();
    }
    for (const std::size_t kind : set) {
      if (!serves(*newest, kind)) append(described.holding_back, kinds_[kind].machines);
    }
    if (!described.holding_back.empty()) {
      Strings labels;
      for (const Candidate& pkg :
           action_of<InstallPackages>(newest->actions)->selection->packages) {
        if (!pkg.asked_as.empty()) labels.push_back(pkg.label());
      }
      described.otherwise = listed(labels);
    }
    std::sort(described.machines.begin(), described.machines.end());
    std::sort(described.holding_back.begin(), described.holding_back.end());
    return described;
  }

  const Request& request_;
  const KnowledgeBase& kb_;
  std::vector<Kind> kinds_;
  std::map<Members, std::vector<Fix>> plans_;
  int placings_ = 0;
};

}  // namespace

Snapshot bare_facts(const Setup& setup) {
  Snapshot bare{.host = setup.snapshot.host, .stated = setup.snapshot.stated, .stated_os = true};
  const Stack& stack = setup.stack;
  if (!stack.gpus->empty()) bare.gpus = Fact<std::vector<Gpu>>::known(*stack.gpus, "the snapshot");
  if (stack.driver) bare.nvml_driver = Fact<Version>::known(*stack.driver, "the snapshot");
  bare.installed.compat_driver = stack.compat_driver;
  if (stack.python) bare.stated.python = stack.python->first(2);
  return bare;
}

BuildSets plan_for_all(const std::vector<Snapshot>& machines, const Request& request,
                       const KnowledgeBase& kb) {
  return SetPlanner(machines, request, kb).run();
}

}  // namespace cudavet
