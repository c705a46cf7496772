#pragma once

#include "cli/output/report/terminal.h"
#include "resolver/fixes/diagnose.h"
#include "resolver/model/test_run.h"
#include "resolver/stack/setup.h"
#include "resolver/util/json.h"

namespace cudavet {

std::string text_report(const Diagnoses& answers, const Style& style);

void write_machine(const Diagnosis& answer, Page& page, bool with_fixes = true);
// The checks that were skipped, one line per reason.
Strings unchecked_lines(const Diagnosis& diagnosis, bool names_all);
void write_unchecked(const Diagnosis& diagnosis, Page& page);
void write_fix_list(const Setup& setup, const std::vector<Fix>& fixes, Page& page);
Tone tone_of(Verdict verdict);

// "Problems found (2 errors)"
std::string verdict_line(const Setup& setup, const Diagnosis& diagnosis);
// "needs an administrator, predicted to work"
std::string cost_of(const Fix& fix);

// "8 x NVIDIA H100 (compute capability 9.0)"
std::string describe_gpus(const std::vector<Gpu>& gpus);

// A label and a value for each part of the stack, from the GPU up. When verbose, `write_facts` also
// lists every copy on disk.
std::vector<std::pair<std::string, std::string>> fact_rows(const Setup& setup);

void write_facts(const Setup& setup, Page& page);

// Each entry of LD_LIBRARY_PATH with its faults and its origin.
void write_search_path(const Setup& setup, Page& page);

// For each process, the tree of CUDA-related libraries, or of all libraries when verbose.
void write_load_trees(const Setup& setup, Page& page);

// Adds "devices", "steps" and "steps_milliseconds".
void add_test_values(const TestRun& run, Json& report);
void write_test_run(const TestRun& run, Page& page);

// A reply for an issue tracker. Text from a machine or a log cannot become markup, a link or a
// mention.
std::string markdown_report(const Diagnoses& answers);

// Wraps plain text in a code fence.
std::string markdown_block(const std::string& content);

}  // namespace cudavet
