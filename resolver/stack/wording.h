#pragma once

#include "resolver/model/finding.h"
#include "resolver/stack/setup.h"

// Phrases that several rules share.
namespace cudavet {

// "Tesla K80 (Kepler, compute capability 3.7)"
std::string describe(const KnowledgeBase& kb, const Gpu& gpu, const Version& capability);
// "/usr/lib/libcudnn.so.9.2.1 (9.2.1 by dlopen, dpkg package libcudnn9)"
std::string describe(const Library& library);
// The same, plus why that copy loads.
std::string describe(const LibraryLoad& found);
// Names that copy as the file at fault, and says why it loads.
void blame_copy(const LibraryLoad& found, Finding& finding);

// Lets a fix replace the framework's package with another build.
void blame_framework(const Setup& setup, const Environment& environment, const Framework& framework,
                     Finding& finding);
void blame_framework(const Setup& setup, const Process& process, Finding& finding);
// Where the versions of `components` were found.
Strings locations_of(const Setup& setup, ComponentSet components);
// "source: title <url>" for each source of `row`.
Strings citations(const KnowledgeBase& kb, const Row& row);

}  // namespace cudavet
