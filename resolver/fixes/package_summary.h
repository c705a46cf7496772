#pragma once

#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/environment.h"
#include "resolver/model/fix.h"
#include "resolver/packages/candidate.h"
#include "resolver/stack/setup.h"

// What a fix says of the packages that it installs.
namespace cudavet {

// One change for each package that was asked for, is replaced, or is added on purpose.
std::vector<Change> package_changes(const Setup& before, const InstallPackages& install);

// Whether the request has hashes for all that is to be installed, so that pip can take it as
// written.
bool keeps_hashes(const Setup& setup, const Selection& selection);
// The user's pins on libraries whose version in the chosen build is not known.
Strings unchecked_library_pins(const Selection& selection);
// What the user has to do besides, and what was assumed.
Strings package_caveats(const Setup& before, const Setup& after, const InstallPackages& install);

// Only a package's owner changes it. Says why pip may not install `selection` into `environment`;
// empty if it may.
std::string bar_to_pip(const KnowledgeBase& kb, const Environment& environment,
                       const Selection& selection);

// The constraints that keep pip from replacing what others own there.
Strings foreign_pins(const Environment& environment);

}  // namespace cudavet
