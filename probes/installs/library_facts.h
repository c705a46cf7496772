#pragma once

#include "probes/binaries/image.h"
#include "probes/installs/installs.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/installs.h"

// Facts about one library, from its contents, from its name, or from loading it in a child.
namespace cudavet {

// Reads the file without running it: whether it is a stub, whether it opens other libraries, its
// version, and for libcuda the kernel modules that it accepts.
void read_content(const LibraryKind& kind, Image& image, Library& library);

// The stem of the same library on Linux: libcublasLt for cublasLt64_12.dll. Empty for another DLL.
std::string stem_of_dll(const KnowledgeBase& kb, std::string_view file_name);

MaybeVersion version_in_dll_name(const KnowledgeBase& kb, const std::string& component,
                                 const std::string& soname);
MaybeVersion version_in_resource(const LibraryKind& kind, const Image& image);

// 536.23 for Windows's 31.0.15.3623.
MaybeVersion nvidia_driver_version(std::string_view windows_version);

// The files that a child would map if it opened one library.
struct Closure {
  std::string library;  // its real path; empty if it is not found
  MaybeText objection;
  std::string state;  // changes when any of the files does
  bool lacks_a_part = false;
  bool holds_subject = false;  // includes a file under audit, which must never be loaded
};

Closure closure_of(const ProbeContext& context, const Inventory& inventory, const std::string& name,
                   const Variables& environment);

// Loads each library (or just those in `only`) in a child and queries its version.
// `inventory.libraries` must not grow until the children finish.
void ask_libraries(const ProbeContext& context, Inventory& inventory,
                   const std::optional<Strings>& only, Jobs& jobs);

}  // namespace cudavet
