#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "probes/disk/disk.h"
#include "resolver/model/log_facts.h"
#include "resolver/model/test_run.h"
#include "resolver/stack/setup.h"
#include "resolver/stack/stack.h"
#include "resolver/util/strings.h"

namespace cudavet {

struct TestOptions {
  Variables environment;  // of the children, whole
  Strings trusted;
  std::chrono::milliseconds time_limit;  // for each step; a framework gets six times as long
  bool tests_frameworks = false;
};

// Runs the steps on each visible GPU, in children. One child takes a GPU's steps in turn, so that
// there is never more than one context, and a fresh one takes over after a failure.
TestRun run_tests(const Setup& setup, const TestOptions& options);

// What a step has to open in order to meet the libraries that a program would.
struct StepFiles {
  Strings files;          // the last is the library itself; none if it is not installed
  std::string objection;  // why they may not be loaded
};

// `component` is as in the knowledge base. The copy is that of the interpreter named by --python;
// without one it is the shell's, else that of the active environment.
StepFiles files_for(const Setup& setup, const std::string& component, const Trust& trust);

// Why a framework's process may not be started, if it may not.
std::string objection_to(const Process& process, const Trust& trust);

// Python that convolves on each visible GPU, compares, and answers as a child does. Empty for a
// framework that has no such test.
std::string framework_script(std::string_view id);

// What the failed steps said, read by the same signatures as a pasted log. Its facts stay the
// probe's.
LogFacts facts_of_failures(const TestRun& run, const Stack& stack);

// Takes a GPU's number, and then each step's name followed by its files, which start with "+".
// Stops at the first failure, since that can spoil the context.
void run_compute_steps(const Strings& arguments);

}  // namespace cudavet
