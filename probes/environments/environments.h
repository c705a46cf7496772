#pragma once

#include "probes/host/context.h"

// Inspects Python environments by reading their files. Nothing is run.
namespace cudavet {

// Whether a program's name is that of a Python interpreter: python, python3, python3.12.
bool is_python_name(const std::string& name);

// The interpreter that `python` would start in this shell; empty if there is none.
std::string active_interpreter(const ProbeContext& context);

// Finds the environment of an interpreter or prefix: its Python version and its site folders in
// sys.path order. Runs nothing. Returns nullopt if there is no interpreter.
std::optional<Environment> locate_environment(const ProbeContext& context, const std::string& path);

// Adds the CUDA-related distributions to `environment`, with the extensions among them and any
// files that two of them both installed.
void read_distributions(const ProbeContext& context, const std::string& platform,
                        Environment& environment);

// Adds each installed framework from data/frameworks.yaml, with its load steps resolved. Call
// `read_distributions` first.
void read_frameworks(const ProbeContext& context, Environment& environment);

}  // namespace cudavet
