#pragma once

#include "resolver/model/finding.h"
#include "resolver/stack/setup.h"

// Remedies that several rules propose.
namespace cudavet {

// Takes out the entry through which `hit` is found, if it comes from a variable.
std::optional<Remedy> stop_reaching(const Setup& setup, const Hit& hit, const std::string& what);

inline bool hides_sound_copy(const Load& load) {
  return any(load.shadows, [](const Hit& hit) { return hit.fault.empty(); });
}

// Makes `wanted` load. `rival` is the copy that loads now, if any.
Remedy put_first(const Setup& setup, const Library& wanted, const Hit* rival);

Remedy put_first(const Setup& setup, const std::string& path, const std::string& soname,
                 const Hit* rival);

// The remedies for a wrong copy: stop reaching it, or put first one of those that `suits`.
std::vector<Remedy> replace_copy(const Setup& setup, const LibraryLoad& wrong,
                                 const std::string& what,
                                 const std::function<bool(const Library&)>& suits = {});

// Makes builds take its nvcc, whichever variable they go by.
Actions build_with(const Setup& setup, const Toolkit& toolkit);

// The files called `soname` in every folder that was searched: those nearest to `home` first, then
// the newest.
Strings copies_on_disk(const Setup& setup, const std::string& soname, const std::string& home);

// Whether the loader searches `folder` anyway. Putting such a folder first would shadow every
// library that the user's other entries provide.
bool is_system_folder(const Setup& setup, const std::string& folder);

// From the name of a library that is nowhere on disk to the toolkit or the cuDNN that has it.

// Newest first.
std::vector<Remedy> installs_that_bring(const Setup& setup, const Process& process,
                                        const std::string& soname);
bool comes_with_fix(const Setup& setup, const std::string& soname);

// What the rules about libraries add on Windows. On another system they add nothing.

// For a DLL that is not found: the error that Windows gives, and where the DLL is to be had.
void explain_missing_dll(const Setup& setup, const Load& load, Finding& finding);

// None unless the machine runs Windows, and its limit is short. TDR is never turned off.
std::vector<Remedy> longer_tdr_delay(const Setup& setup);

// For a copy that wins by its folder, which no change of PATH outranks.
std::optional<Remedy> set_dll_aside(const Setup& setup, const Hit& hit, const std::string& id);

}  // namespace cudavet
