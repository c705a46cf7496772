#pragma once

#include "probes/host/context.h"

// Python environments. Their files are read, and nothing is run.
namespace cudavet {

// Whether a program's name is that of a Python interpreter: python, python3, python3.12.
bool is_python_name(const std::string& name);

// The interpreter that `python` would start in this shell; empty if there is none.
std::string active_interpreter(const ProbeContext& context);

// The environment of an interpreter, or of a prefix that holds one, with its version and its
// site folders in the order of sys.path. Nothing is run. Nothing if there is no interpreter.
std::optional<Environment> locate_environment(const ProbeContext& context, const std::string& path);

// Adds to `environment` the distributions that bear on CUDA, the extensions among them, and the
// files that two of them wrote.
void read_distributions(const ProbeContext& context, const std::string& platform,
                        Environment& environment);

// Adds each framework of data/frameworks.yaml that is installed, with its steps made concrete.
// Needs the distributions.
void read_frameworks(const ProbeContext& context, Environment& environment);

}  // namespace cudavet
