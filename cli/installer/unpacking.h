#pragma once

#include "cli/installer/manifest.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/variables.h"

namespace cudavet {

// Throws InputError if the file does not start like an archive.
void check_archive(const Archive& archive);

// Unpacks an archive into a new `folder`, laid out as a prefix: no top folder, libraries in lib,
// licence in share/doc. Throws InputError for an entry or a link that would escape the folder, and
// for anything but files, folders and links.
void unpack_archive(const Archive& archive, const std::string& folder);

// Files given with --from: an archive or a toolkit runfile. Each function throws InputError.

// Describes the file from its name alone.
Archive given_archive(const std::string& typed, const KnowledgeBase& kb);

// Unpacks the archive or runs the runfile into a new `folder`, and returns the product found.
Product open_given(const Archive& archive, const std::string& folder, const KnowledgeBase& kb,
                   const Variables& environment);

// Whether NVIDIA publishes files with this name, none of which has this checksum.
bool differs_from_known(const Archive& archive, const KnowledgeBase& kb);

// For a dry run. Throws InputError if a file on disk is neither an archive nor a runfile.
void check_given(const Archive& archive);

}  // namespace cudavet
