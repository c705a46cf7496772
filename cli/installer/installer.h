#pragma once

#include "cli/installer/downloads.h"
#include "cli/installer/record.h"
#include "resolver/stack/stack.h"

// A requested toolkit or cuDNN, with the versions allowed.
namespace cudavet {

struct Wanted {
  Component kind = Component::cuda;
  std::string typed;
  MaybeRange range;
  MaybeVersion pin;  // if the range is one version

  // Parses a spec such as "cuda==12.4". Throws InputError.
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
  MaybeVersion cuda;     // selects the cuDNN build, if stated
};

struct InstallPlan {
  std::vector<Product> products;
  std::vector<Archive> archives;
  Strings warnings;
};

// Where the order allows several versions, chooses one that suits `machine`. Throws InputError.
InstallPlan plan_install(const Order& order, const Stack& machine, const Record& present,
                         Downloads& downloads);

// Reasons why the products cannot run on the machine or are incompatible with each other.
Strings misfits(const std::vector<Product>& products, const Stack& machine);

// A hint for a version with no manifest: " The release before it is 12.6.3.", or empty.
std::string nearest_known(const KnowledgeBase& kb, const Wanted& wanted);

// Throws an InputError that names the file, its download page and any other way to get it. `cuda`
// is the CUDA version that a cuDNN must match.
[[noreturn]] void refuse_without_manifest(const KnowledgeBase& kb, const Order& order,
                                          const Wanted& wanted, const MaybeVersion& cuda);

struct Installation {
  InstallPlan plan;  // lists only the archives not yet installed
  std::uint64_t download_size = 0;
};

// Prints the plan and, unless `dry_run`, carries it out. Throws InputError.
Installation install(const Order& order, const Stack& machine, const Variables& environment,
                     bool uses_cache, bool dry_run);

}  // namespace cudavet
