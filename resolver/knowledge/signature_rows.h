#pragma once

#include "resolver/knowledge/row.h"

// The rows about messages: what each can mean, and what helps. docs/signatures.md explains the
// keys.
namespace cudavet {

// What must and must not be known to hold: facts that the code works out, clues and other
// signatures.
struct Guard {
  Strings when;
  Strings unless;

  void fields(auto& field) { CUDAVET_KEYS(when, unless); }
};

struct Cause {
  std::string code;
  std::string kind;
  Guard guard;
  std::string message;
  Strings fixes;

  void fields(auto& field) {
    CUDAVET_KEYS(code, kind);
    guard.fields(field);
    CUDAVET_KEYS(message, fixes);
  }
};

// These tables are used whole or not at all.
struct WholeRow : Row {
  std::string id;

  static std::string_view group() { return {}; }
  std::string key() const { return id; }
};

struct Signature : WholeRow {
  Strings patterns;
  std::vector<std::uint64_t> runtime_errors;
  std::vector<std::uint64_t> old_runtime_errors;  // before the renumbering
  std::vector<std::uint64_t> driver_errors;
  std::uint64_t weight = 0;
  std::vector<Cause> causes;
  MaybeText next;
  bool of_builds = false;  // a compiler's or a build system's message
  MaybeText printed_by;    // the one package that has this message

  bool is_noise() const { return weight < 20; }
  // Alone it says little, and it often follows from something else.
  bool is_vague() const { return weight < 40; }
  void fields(auto& field) {
    CUDAVET_KEYS(id, patterns, runtime_errors, old_runtime_errors, driver_errors, weight, causes,
                 next, of_builds, printed_by);
  }
};

// Text that is no error, but decides between causes.
struct Clue : WholeRow {
  Strings patterns;

  void fields(auto& field) { CUDAVET_KEYS(id, patterns); }
};

// A step by hand. Some ids also have a typed form, which is used where the facts allow.
struct RemedyRow : WholeRow {
  std::string title;
  std::string component;
  std::string text;
  std::map<std::string, std::string> sets;  // variables that carry it out
  Strings confirmed_by;                     // those of its sources that confirm this very step
  bool admin = false;
  bool reboot = false;
  Guard guard;

  void fields(auto& field) {
    CUDAVET_KEYS(id, title, component, text, sets, confirmed_by, admin, reboot);
    guard.fields(field);
  }
};

struct GpuMemory : Row {
  std::string name;
  std::vector<std::uint64_t> mib;

  static std::string_view group() { return {}; }
  std::string key() const { return name; }
  void fields(auto& field) { CUDAVET_KEYS(name, mib); }
};

// The conditions that the code works out, beside the names of projects.
const Strings& built_in_conditions();
// The codes that findings may have.
const Strings& finding_codes();

}  // namespace cudavet
