#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cli/snapshot/saved_files.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/snapshot.h"
#include "resolver/util/json.h"

namespace cudavet {

inline constexpr const char* kSnapshotKey = "cudavet_snapshot";
inline constexpr int kSnapshotFormat = 1;

// `edit` is given each string, and returns what is to be written.
std::string snapshot_text(const Snapshot& snapshot, const SavedFiles& files,
                          const std::function<std::string(const std::string&)>& edit);

// Throws InputError for a file that cannot be read, or is too large.
std::string read_snapshot_text(const std::string& path);

// Nothing that it names is opened. Throws InputError for a file that is damaged, or from a later
// release.
Snapshot read_snapshot(const std::string& path, const std::string& content,
                       const KnowledgeBase& kb);

// The JSON Schema of a saved snapshot, from the same list of keys as its writer and its reader.
Json snapshot_schema();

// A snapshot's text with what differs between identical machines made the same: the numbers of its
// files, of its GPUs and of its job. Two that are then equal get one report. It is some twenty
// times quicker than reading one.
std::string without_identifiers(std::string_view content);

}  // namespace cudavet
