#pragma once

#include "cli/installer/downloads.h"
#include "cli/installer/record.h"
#include "resolver/stack/stack.h"

// From what the user asks for to the archives that make it up.
namespace cudavet {

struct Wanted {
  Component kind = Component::cuda;
  std::string typed;
  MaybeRange range;
  MaybeVersion pin;  // if the range is one version

  // "cuda==12.4". Throws InputError.
  static Wanted read(const std::string& typed);
  bool allows(const Version& version) const { return !range || range->may_contain(version); }
};

struct Order {
  std::string prefix;
  std::vector<Wanted> wanted;
  Strings only;
  Strings from;
  std::string sha256;
  MaybeText mirror;
  std::string platform;  // as the manifests name it
  MaybeVersion cuda;     // which build of cuDNN is meant, if that was stated
};

struct InstallPlan {
  std::vector<Product> products;
  std::vector<Archive> archives;
  Strings warnings;
};

// `machine` chooses among the versions that the order leaves open. Throws InputError.
InstallPlan plan_install(const Order& order, const Stack& machine, const Record& present,
                         Downloads& downloads);

// Why the machine could not run them, or why they do not go together.
Strings misfits(const std::vector<Product>& products, const Stack& machine);

// What to tell the user where there is no manifest.

// " The release before it is 12.6.3.", or nothing.
std::string nearest_known(const KnowledgeBase& kb, const Wanted& wanted);

// Throws an InputError that names the file, its page and any other way to get it. `cuda` is the one
// that a cuDNN is to go with.
[[noreturn]] void refuse_without_manifest(const KnowledgeBase& kb, const Order& order,
                                          const Wanted& wanted, const MaybeVersion& cuda);

struct Installation {
  InstallPlan plan;  // its parcels are those that were not there yet
  std::uint64_t download_size = 0;
};

// Says what it will do, and unless it is a dry run, does it. Throws InputError.
Installation install(const Order& order, const Stack& machine, const Variables& environment,
                     bool uses_cache, bool dry_run);

}  // namespace cudavet
