#pragma once

#include "probes/binaries/image.h"
#include "probes/installs/installs.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/installs.h"

// What one library tells of itself: by its bytes, by its name, or when a child loads it.
namespace cudavet {

// Adds what the file's own bytes say, with no code run: whether it is a stub, whether it opens
// other libraries, its version, and for libcuda the kernel modules that it accepts.
void read_content(const LibraryKind& kind, Image& image, Library& library);

// What the name and the version resource of one of NVIDIA's DLLs say.

// The stem of the same library on Linux: libcublasLt for cublasLt64_12.dll. Empty for another DLL.
std::string stem_of_dll(const KnowledgeBase& kb, std::string_view file_name);

MaybeVersion version_in_dll_name(const KnowledgeBase& kb, const std::string& component,
                                 const std::string& soname);
MaybeVersion version_in_resource(const LibraryKind& kind, const Image& image);

// 536.23 for Windows's 31.0.15.3623.
MaybeVersion nvidia_driver_version(std::string_view windows_version);

// What a child would map if it opened one library.
struct Closure {
  std::string library;  // its real path; empty if it is not found
  MaybeText objection;
  std::string state;  // changes when any of the files does
  bool lacks_a_part = false;
  bool holds_subject = false;  // a file under audit is among them, and that is never loaded
};

Closure closure_of(const ProbeContext& context, const Inventory& inventory, const std::string& name,
                   const Variables& environment);

// Has a child load each library, or `only` those, and ask it its version. The list must not grow
// until they answer.
void ask_libraries(const ProbeContext& context, Inventory& inventory,
                   const std::optional<Strings>& only, Jobs& jobs);

}  // namespace cudavet
