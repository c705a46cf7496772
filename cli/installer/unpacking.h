#pragma once

#include "cli/installer/manifest.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/variables.h"

namespace cudavet {

// Throws InputError if the file does not even begin as an archive.
void check_archive(const Archive& archive);

// Unpacks a tar archive into a new `folder`, as it is to lie in a prefix: without its top folder,
// its libraries in lib, and its licence in share/doc. Throws InputError for an entry or a link that
// would lead out, and for anything but files, folders and links.
void unpack_archive(const Archive& archive, const std::string& folder);

// What --from names: an archive, or the runfile of a toolkit. Each function throws InputError.

// As far as its name tells.
Archive given_archive(const std::string& typed, const KnowledgeBase& kb);

// Unpacks or runs it into a new `folder`, and says what it turned out to be.
Product open_given(const Archive& archive, const std::string& folder, const KnowledgeBase& kb,
                   const Variables& environment);

// Whether NVIDIA's files of that name are known, and all have another checksum.
bool differs_from_known(const Archive& archive, const KnowledgeBase& kb);

// For a dry run. Throws InputError if a file on disk is neither an archive nor a runfile.
void check_given(const Archive& archive);

}  // namespace cudavet
