#pragma once

#include <chrono>

#include "cli/commands/options.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/request.h"
#include "resolver/model/snapshot.h"

// These turn the command line into the resolver's inputs. Each throws InputError.
namespace cudavet {

std::optional<std::chrono::milliseconds> time_limit_of(const Options& options);
Request make_request(const Options& options, const KnowledgeBase& kb);
void check_snapshot_options(const Options& options, const KnowledgeBase& kb);
// Parses a saved snapshot and overrides it with the facts given as flags.
Snapshot saved_snapshot(const Options& options, const std::string& path, const std::string& content,
                        const KnowledgeBase& kb);
// `for_wheels` allows a faster probe with a partial inventory.
Snapshot make_snapshot(const Options& options, const KnowledgeBase& kb, bool for_wheels = false);

// Overrides `snapshot` with the facts given as flags. Throws InputError for an invalid value.
void state_facts(const Options& options, const KnowledgeBase& kb, Snapshot& snapshot);

// Applies each folder's YAML files to `kb`, in order. Returns the errors of the first invalid
// folder, and throws InputError for an unreadable one.
Strings apply_overlays(const Strings& folders, KnowledgeBase& kb);

// The built-in knowledge base with the overlays applied. Throws InputError for any error.
KnowledgeBase load_knowledge(const Strings& folders);

}  // namespace cudavet
