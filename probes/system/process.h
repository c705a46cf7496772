#pragma once

#include <memory>

#include "probes/system/child_process.h"

// The OS-specific interface for running a child, implemented for Linux and for Windows.
namespace cudavet::os {

struct Process;

// Returns null and sets `error` if the child cannot be started.
std::shared_ptr<Process> start(const ChildCommand& command, std::string& error);
// Appends new output without blocking. If the child has ended, records how and returns true.
bool collect(Process& process, std::size_t most_output, ChildResult& result);
// Also kills the process's children.
void kill(const Process& process);
// Returns when one of them may have something to collect, or after a short time.
void wait_for_any(const std::vector<const Process*>& processes);

// Defers termination signals until `work` returns; `work` should poll `is_ending`. Exiting at once
// would kill our children but, on Linux, not their children.
void with_ending_deferred(const std::function<void()>& work);
bool is_ending();

int usable_cores();
std::string describe_signal(int code);

}  // namespace cudavet::os
