#pragma once

#include <map>

#include "resolver/model/finding.h"
#include "resolver/model/snapshot.h"

namespace cudavet {

// The name of the environment that holds a log's packages.
inline constexpr const char* kLogEnvironment = "the text";

// A message that the knowledge base knows.
struct Symptom {
  std::string id;  // of a signature, or of a known issue
  bool is_known_issue = false;
  Quote quote;
  std::map<std::string, std::string> captures;
  std::string suspect;  // the project that the text points at there, if any
};

struct SeenPackage {
  std::string name;  // as the facts give it: onnxruntime
  std::string
      project;  // or its name, if the knowledge base has no project for it; empty if it has no CUDA
  std::string distribution;
  std::optional<PackageVersion> version;
  MaybeVersion cuda;  // that it was built for
  bool is_cpu_only = false;
  bool is_only_wanted = false;  // pip could not find it
  Quote quote;
};

// Prose says one thing, and a program's output another.
struct Contradiction {
  std::string what;
  std::string said;
  std::string shown;
  Quote said_at;
  Quote shown_at;
};

// What a text says of one machine.
struct LogFacts {
  std::string name;
  Host host;
  Overrides facts;
  MaybeVersion kernel_module;
  MaybeVersion driver_library;  // libcuda, NVML, or the package that holds them
  MaybeVersion driver_ceiling;  // nvidia-smi's "CUDA Version"
  MaybeVersion compiled_cuda;   // what the failing program says that it was compiled for
  MaybeVersion compiled_cudnn;
  std::map<std::string, Quote> quotes;  // by the name of the fact
  std::vector<SeenPackage> packages;
  std::vector<Symptom> symptoms;
  Strings clues;
  std::vector<Contradiction> contradictions;
  std::string project_file;      // its kind, where the text is no log but a project's file
  std::optional<Quote> failure;  // a sign of one that no harmless message accounts for
  std::optional<Quote>
      unread_ending;  // the last line, if it may tell of a failure in unknown words
  bool concerns_cuda = false;
  bool is_test_output =
      false;  // it is no text, but what the steps of `test` said on the probed machine
  bool was_thinned = false;  // the text was too long for all its relevant lines to be kept

  const SeenPackage* package(std::string_view project) const {
    return project.empty() ? nullptr : find_by(packages, &SeenPackage::project, project);
  }
};

}  // namespace cudavet
