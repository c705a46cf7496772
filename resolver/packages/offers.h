#pragma once

#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/environment.h"
#include "resolver/model/log_facts.h"
#include "resolver/model/requirement.h"
#include "resolver/packages/candidate.h"

// Where candidates come from: the tables, an environment or a log.
namespace cudavet {

// Every way to have `project` on `platform`, newest release first. A release that cannot be had
// there, or of which too little is known, is listed with that flaw.
std::vector<Candidate> list_candidates(const KnowledgeBase& kb, const Project& project,
                                       const std::string& platform);

// The extras by which one of the project's builds is chosen.
Strings gpu_extras_of(const KnowledgeBase& kb, const Project& project);

// NVIDIA's library wheels and the like: parts that come and go with a framework's build.
bool is_part_of_a_build(const KnowledgeBase& kb, const std::string& distribution);

// Works out `pick.needs`. A part with requirements of its own, such as JAX's plugin, is followed at
// its newest fitting release, and narrows the pick's Pythons and glibc.
void work_out_needs(const KnowledgeBase& kb, const MarkerFacts& facts, Candidate& pkg);

// Adds the requirements that avoid `issue`, unless the pick's own rule them out.
void avoid_issue(const KnownIssue& issue, Candidate& pkg);

// All that `packages` require of one distribution.
Specifier required_of(std::string_view distribution, const std::vector<Candidate>& packages);

// The distribution by which `project` is in the environment, or null. Its own come before those
// that it replaces.
const Distribution* installed_as(const Environment& environment, const Project& project);

// What is installed, as a pick: the offer that it is, or else what its own files say.
Candidate installed_candidate(const KnowledgeBase& kb, const Environment& environment,
                              const Project& project, const std::vector<Candidate>& offers);

// The distributions that must go before `packages` are installed: other builds of their projects,
// and the libraries of another CUDA that came with those.
Strings in_the_way(const KnowledgeBase& kb, const Environment& environment,
                   const std::vector<Candidate>& packages);

// Lays what a text says over `snapshot`, which may know nothing or may come from a probe. Its
// packages become an environment, and are looked up in the tables. What the failing program asks
// for, by a library's name or by the version that it was compiled with, becomes one more package.
void add_log_facts(LogFacts log, const KnowledgeBase& kb, Snapshot& snapshot);

}  // namespace cudavet
