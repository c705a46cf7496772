#pragma once

#include <optional>
#include <string>
#include <vector>

#include "resolver/model/requirement.h"

namespace cudavet {

// An installed Python distribution that bears on CUDA.
struct Distribution {
  std::string name;  // in lower case, with hyphens
  std::string version;
  std::vector<Requirement> requirements;  // those that keep a marker may not apply
};

// A distribution whose files pip must not replace.
struct ForeignPackage {
  enum class Owner { conda, editable, maybe_conda };
  std::string name;
  std::string version;
  Owner owner = Owner::conda;
};

// Where Windows looks for a DLL and for what that needs.
enum class DllOrder {
  standard,    // the program's folder, the system's, the working folder, PATH
  beside,      // the same, with the opened file's folder in place of the program's
  restricted,  // the opened file's folder, the program's, those that were added, System32
  lenient,     // restricted, and failing that, standard
};

inline const Strings& dll_order_names() {
  static const Strings kNames{"standard", "beside", "restricted", "lenient"};
  return kNames;
}

// One dlopen that a framework makes.
struct LoadStep {
  std::string name;    // a path, or a name to search for
  std::string opener;  // the library that asks; empty for the interpreter
  bool optional = false;
  DllOrder order = DllOrder::standard;
};

struct Framework {
  std::string id;
  std::string title;
  std::string distribution;
  std::string version;
  bool gpu_build = false;
  bool is_unread = false;    // its files were not found, so `gpu_build` says nothing
  MaybeVersion cuda;         // that it was built for
  MaybeVersion least_cudnn;  // the oldest that it accepts
  std::vector<LoadStep> steps;
  std::vector<LoadStep> rescue;  // done beforehand if the first step would fail
  Strings kernel_files;
  Strings dll_directories;  // that it adds, on Windows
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
  std::string survivor;  // empty if it cannot be told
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
  bool externally_managed = false;  // the system's own, into which pip refuses to install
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
  Strings replaced;  // those of them that are no longer on disk
};

// A line of a start-up file that adds to LD_LIBRARY_PATH, or a registry key that holds PATH.
struct PathSetting {
  std::string location;  // file:line
  Strings entries;
};

}  // namespace cudavet
