#pragma once

#include "resolver/fixes/diagnose.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/finding.h"
#include "resolver/stack/setup.h"
#include "resolver/util/json.h"

namespace cudavet {

// The JSON report. Its keys are a public interface: add keys, but never change one.
Json report_value(const Diagnoses& answers);

Json machine_value(const Diagnosis& answer);
// Just its verdict, facts, findings, fixes and next commands.
Json summary_value(const Diagnosis& answer);
Json fix_value(const Diagnosis& answer, const Fix& fix);

// The parts of the JSON report that differ between environments.

// The environment that the top-level keys describe; null for the shell.
const Environment* active_environment(const Setup& setup);

Json facts_value(const Setup& setup, const Environment* environment);
Json loads_value(const Setup& setup, const Environment* environment);
Json environments_value(const Setup& setup);
Json search_path_value(const Setup& setup);

// The stack layer that a finding blames: gpus, driver, cuda, cudnn, compiler, python or frameworks.
struct Blame {
  std::string layer;    // empty if no single layer is to blame
  std::string against;  // the layer that it conflicts with, if any
};

Blame blame_of(const KnowledgeBase& kb, const Finding& finding);

}  // namespace cudavet
