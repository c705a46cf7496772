#pragma once

#include <chrono>

#include "cli/commands/options.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/request.h"
#include "resolver/model/snapshot.h"

// From the command line to what the resolver takes. Each throws InputError.
namespace cudavet {

std::optional<std::chrono::milliseconds> time_limit_of(const Options& options);
Request make_request(const Options& options, const KnowledgeBase& kb);
void check_snapshot_options(const Options& options, const KnowledgeBase& kb);
// With the stated facts over it.
Snapshot saved_snapshot(const Options& options, const std::string& path, const std::string& content,
                        const KnowledgeBase& kb);
// `for_wheels` allows a quick look, whose inventory is not whole.
Snapshot make_snapshot(const Options& options, const KnowledgeBase& kb, bool for_wheels = false);

// Lays the facts given as flags over `snapshot`. Throws InputError for one that means nothing.
void state_facts(const Options& options, const KnowledgeBase& kb, Snapshot& snapshot);

// Lays each folder's YAML files over `kb`, in order. Returns the faults of the first bad folder,
// and throws InputError for one that cannot be read.
Strings apply_overlays(const Strings& folders, KnowledgeBase& kb);

// The built-in knowledge base under the overlays. Throws InputError for any fault.
KnowledgeBase load_knowledge(const Strings& folders);

}  // namespace cudavet
