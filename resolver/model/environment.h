#pragma once

#include <optional>
#include <string>
#include <vector>

#include "resolver/model/requirement.h"

namespace cudavet {

// An installed Python distribution that is relevant to CUDA.
struct Distribution {
  std::string name;  // in lower case, with hyphens
  std::string version;
  std::vector<Requirement> requirements;  // those with a marker may not apply
};

// A distribution whose files pip must not replace.
struct ForeignPackage {
  enum class Owner { conda, editable, maybe_conda };
  std::string name;
  std::string version;
  Owner owner = Owner::conda;
};

// The order in which Windows searches for a DLL and its dependencies.
enum class DllOrder {
  standard,    // the program's folder, the system's, the working folder, PATH
  beside,      // the same, with the opened file's folder in place of the program's
  restricted,  // the opened file's folder, the program's, added DLL directories, System32
  lenient,     // restricted, and failing that, standard
};

inline const Strings& dll_order_names() {
  static const Strings kNames{"standard", "beside", "restricted", "lenient"};
  return kNames;
}

// One dlopen that a framework makes.
struct LoadStep {
  std::string name;    // a path, or a name to search for
  std::string opener;  // the library that calls dlopen; empty for the interpreter
  bool optional = false;
  DllOrder order = DllOrder::standard;
};

struct Framework {
  std::string id;
  std::string title;
  std::string distribution;
  std::string version;
  bool gpu_build = false;
  bool is_unread = false;    // its files were not found, so `gpu_build` is unknown
  MaybeVersion cuda;         // the CUDA it was built for
  MaybeVersion least_cudnn;  // the oldest that it accepts
  std::vector<LoadStep> steps;
  std::vector<LoadStep> rescue;  // done beforehand if the first step would fail
  Strings kernel_files;
  Strings dll_directories;  // folders that it adds to the DLL search on Windows
};

// A package's compiled modules, which link against a framework's libraries.
struct Extension {
  std::string distribution;
  std::string framework;
  Strings files;
};

// One file that two distributions both installed.
struct Overwrite {
  std::string path;
  Strings distributions;
  std::string survivor;  // the one whose copy is on disk; empty if unknown
};

// An interpreter or a program, with libraries of its own.
struct Environment {
  enum class Kind { python, file, process };

  Kind kind = Kind::python;
  std::string name;
  std::string path;        // the interpreter, or the file
  bool asked_for = false;  // named by the user, not merely active

  MaybeVersion python;
  std::string base_interpreter;  // on Windows, the program that a virtual environment starts
  bool has_pip = true;
  bool externally_managed = false;  // PEP 668: pip refuses to install here
  MaybeVersion pip;
  bool lacks_ensurepip = false;  // then `python -m venv` fails, as on Debian without python3-venv
  std::string manager;           // conda, pixi or uv, if one of them made it
  std::vector<ForeignPackage> foreign_packages;
  Strings sites;
  std::vector<Distribution> distributions;
  std::vector<Framework> frameworks;
  std::vector<Extension> extensions;
  std::vector<Overwrite> overwrites;

  Strings mapped;    // a running process's files
  Strings replaced;  // the mapped files that are no longer on disk
};

// A line of a start-up file that adds to LD_LIBRARY_PATH, or a registry key that holds PATH.
struct PathSetting {
  std::string location;  // file:line
  Strings entries;
};

}  // namespace cudavet
