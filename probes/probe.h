#pragma once

#include "probes/host/context.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/snapshot.h"
#include "resolver/util/strings.h"

namespace cudavet {

// Probes this machine or the sysroot. Throws InputError if a given folder does not exist.
Snapshot probe_machine(const ProbeOptions& options, const KnowledgeBase& kb);

// The only code that loads NVIDIA's libraries. It writes an Answer and ends the process. Tasks:
//   library PATH [KEY STYLE SYMBOL]...   makes each version call
//   driver                               opens the driver as any program would, and starts it
//   nvml NAME                            the same for NVML
[[noreturn]] void run_as_child(const Strings& arguments);

}  // namespace cudavet
