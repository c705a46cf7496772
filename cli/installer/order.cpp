#include "cli/installer/downloads.h"
#include "cli/installer/installer.h"
#include "cli/installer/manifest.h"
#include "cli/installer/unpacking.h"
#include "resolver/checks/checks.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

Findings judged(const std::vector<Product>& products, const Stack& machine) {
  Stack stack = machine;
  stack.packages.clear();
  stack.set(Component::cuda, std::nullopt);
  stack.set(Component::cudnn, std::nullopt);
  stack.prebuilt = false;
  ComponentSet involved;
  for (const Product& product : products) {
    stack.set(product.kind,
              product.version ? MaybeVersion(product.version->first(3)) : std::nullopt,
              product.built_for);
    stack.stated.add(product.kind);
    involved.add(product.kind);
  }
  Findings findings;
  findings.only_about(involved);
  check_versions(stack, {}, findings);
  return findings;
}

class Planner {
 public:
  Planner(const Order& order, const Stack& machine, const Record& present, Downloads& downloads)
      : order_(order),
        machine_(machine),
        kb_(*machine.kb),
        present_(present),
        downloads_(downloads) {}

  InstallPlan run() {
    for (const std::string& typed : order_.from) add_given(typed);
    const std::vector<Archive> given = plan_.archives;
    for (const Component kind : {Component::cuda, Component::cudnn}) {
      const Wanted* wanted = find_by(order_.wanted, &Wanted::kind, kind);
      if (wanted && !any_with(given, &Archive::kind, kind)) add(*wanted);
    }
    for (const std::string& typed : order_.only) {
      if (any(offered_, [&](const std::string& name) { return names_component(typed, name); }))
        continue;
      throw InputError("--only: there is no component '{}' for {}.{}{}", typed, order_.platform,
                       spelling_hint(typed, offered_),
                       offered_.empty() ? "" : text(" There are {}.", listed(offered_)));
    }
    return std::move(plan_);
  }

 private:
  std::string base() const { return order_.mirror.value_or(std::string(kNvidiaDownloads)); }

  std::string address_of(Component kind, const Version& label) const {
    return text("{}/{}/redist/redistrib_{}.json", base(), name(kind), label);
  }

  void add_given(const std::string& typed) {
    Archive& archive = plan_.archives.emplace_back(given_archive(typed, kb_));
    if (!order_.sha256.empty()) archive.sha256 = order_.sha256;
    if (typed.starts_with(kNvidiaDownloads))
      archive.address = base() + typed.substr(kNvidiaDownloads.size());
    if (order_.mirror && archive.path.empty() && !archive.address.starts_with(base()))
      plan_.warnings.push_back(
          text("The mirror replaces {} only, so {} is fetched from its own server.",
               kNvidiaDownloads, shown_address(typed)));
    if (archive.sha256.empty() && archive.path.empty())
      plan_.warnings.push_back(text(
          "No checksum of {} is known. If you have one, give it with --sha256.", name_of(typed)));
  }

  // The CUDA version that cuDNN must match.
  MaybeVersion companion() const {
    if (!plan_.products.empty()) return plan_.products.front().version;
    const Wanted* toolkit = find_by(order_.wanted, &Wanted::kind, Component::cuda);
    if (toolkit && toolkit->pin) return toolkit->pin;
    if (order_.cuda) return order_.cuda;
    if (const Product* there = present_.product(Component::cuda); there && there->version)
      return there->version;
    if (const Product* there = present_.product(Component::cudnn); there && there->built_for)
      return there->built_for;
    return machine_.cuda;
  }

  // Manifest versions, best first: already installed, then runnable on this machine, then newest.
  std::vector<Version> labels_for(const Wanted& wanted, const MaybeVersion& cuda) const {
    const std::vector<Version> known = kb_.manifest_labels(name(wanted.kind));
    std::vector<Version> labels = known;
    std::erase_if(labels, [&](const Version& label) {
      if (!wanted.allows(label)) return true;
      const auto builds = wanted.kind == Component::cudnn ? kb_.cudnn_builds_of(label.first(3))
                                                          : std::vector<const CudnnBuild*>();
      return cuda && !builds.empty() &&
             !any(builds, [&](const CudnnBuild* build) { return build->cuda.may_contain(*cuda); });
    });
    const bool is_unlisted =
        wanted.pin && !any(known, [&](const Version& label) { return wanted.allows(label); });
    if (is_unlisted && wanted.pin->size() > 1 &&
        (!wanted.pin->surely_before(known.back()) || (order_.mirror && wanted.pin->size() > 2)))
      labels.push_back(wanted.pin->size() > 2
                           ? *wanted.pin
                           : Version{wanted.pin->major_part(), wanted.pin->minor_part(), 0});
    const Product* there = present_.product(wanted.kind);
    const auto score = [&](const Version& label) {
      const bool is_open = !wanted.pin || wanted.pin->size() < 2;
      const bool is_there = there && there->version && there->version->first(3) == label.first(3);
      return std::tuple(is_there,
                        is_open && !judged({{wanted.kind, label, cuda}}, machine_).blocked(),
                        label.first(3), wanted.pin == label, label.size() == 3);
    };
    std::vector<std::pair<decltype(score(Version())), Version>> ranked;
    ranked.reserve(labels.size());
    for (const Version& label : labels) ranked.emplace_back(score(label), label);
    std::sort(ranked.rbegin(), ranked.rend());
    std::transform(ranked.begin(), ranked.end(), labels.begin(),
                   [](const auto& one) { return one.second; });
    return labels;
  }

  void add(const Wanted& wanted) {
    const MaybeVersion cuda = wanted.kind == Component::cudnn ? companion() : std::nullopt;
    const std::vector<Version> labels = labels_for(wanted, cuda);
    // Once the server is unreachable, try only cached manifests.
    std::optional<InputError> failure;
    for (const Version& label : labels) {
      const std::string address = address_of(wanted.kind, label);
      MaybeText content;
      try {
        if (!failure || downloads_.has_kept(address)) content = downloads_.manifest(address);
      } catch (const InputError& error) {
        failure = error;
      }
      if (!content) continue;
      const Manifest manifest = read_manifest(*content, address, wanted.kind, order_.platform,
                                              wanted.kind == Component::cuda ? label : cuda);
      const bool is_other_build =
          wanted.pin && wanted.pin->size() > 3 &&
          any(manifest.archives, [&](const Archive& archive) {
            return archive.name == "cudnn" && archive.version != wanted.pin->str();
          });
      if (!is_other_build) return take(manifest, {wanted.kind, label.first(3)}, cuda);
    }
    if (failure) throw InputError(*failure);
    const bool is_old =
        wanted.pin && wanted.pin->surely_before(kb_.manifest_labels(name(wanted.kind)).back());
    if (labels.empty() || is_old) refuse_without_manifest(kb_, order_, wanted, cuda);
    if (!downloads_.refusal().empty()) throw InputError(downloads_.refusal());
    throw InputError("cannot download {}: it is not there.{}",
                     shown_address(address_of(wanted.kind, labels.front())),
                     labels.size() > 1 ? text(" Nor is any other manifest for {}.", wanted.typed)
                                       : nearest_known(kb_, wanted));
  }

  void take(const Manifest& manifest, Product product, const MaybeVersion& cuda) {
    if (manifest.archives.empty()) {
      const std::string variants = replace_all(listed(manifest.variants), "cuda", "CUDA ");
      throw InputError(
          manifest.variants.empty() ? text("{} has no archives for {}, only for {}.", product,
                                           order_.platform, listed(manifest.platforms))
          : cuda ? text("{} has no build for CUDA {}, only for {}.", product, *cuda, variants)
                 : text("{} has builds for {}. Say which with --cuda, or install CUDA with it.",
                        product, variants));
    }
    if (product.kind == Component::cudnn) {
      product.built_for = cuda ? MaybeVersion(cuda->first(1))
                          : manifest.variants.empty()
                              ? std::nullopt
                              : Version::parse(manifest.variants.front().substr(4));
    }
    // Install all of a requested cuDNN, unless --only names one of its components.
    const bool is_limited = any(manifest.archives, [&](const Archive& archive) {
      return any(order_.only,
                 [&](const std::string& typed) { return names_component(typed, archive.name); });
    });
    const std::vector<Archive> chosen = choose_components(
        manifest, is_limited || product.kind == Component::cuda ? order_.only : Strings(), kb_);
    for (const Archive& archive : manifest.archives) offered_.push_back(archive.name);
    for (const Archive& archive : chosen) {
      Strings lacking = needs_of(archive, manifest, kb_);
      std::erase_if(lacking, [&](const std::string& name) {
        return present_.part(name) || any_with(chosen, &Archive::name, name);
      });
      if (!lacking.empty())
        plan_.warnings.push_back(
            text("{} also needs {}, which --only leaves out.", archive.name, listed(lacking)));
    }
    if (chosen.empty() && order_.only.empty())
      throw InputError("the manifest of {} has none of its usual components.", product);
    plan_.products.push_back(product);
    append(plan_.archives, chosen);
  }

  const Order& order_;
  const Stack& machine_;
  const KnowledgeBase& kb_;
  const Record& present_;
  Downloads& downloads_;
  InstallPlan plan_;
  Strings offered_;
};

}  // namespace

Wanted Wanted::read(const std::string& typed) {
  const std::size_t end = std::min(typed.find_first_of("=<>!~@ 0123456789"), typed.size());
  std::string product = lower(typed.substr(0, end));
  if (product.ends_with('-')) product.pop_back();
  if (product != "cuda" && product != "cudnn") {
    const std::string hint =
        Version::parse(typed)    ? text(" Join the version to the name: cuda=={}.", typed)
        : has(product, "driver") ? " A driver needs an administrator: 'cudavet --script bash' "
                                   "prints the steps if one is due."
        : has(product, "toolkit") || has(product, "nvcc")
            ? " The toolkit, with nvcc, is 'cuda'."
            : spelling_hint(product, {"cuda", "cudnn"}) +
                  " For Python packages, see 'cudavet plan'.";
    throw InputError("'install' takes cuda and cudnn, not '{}'.{}", typed, hint);
  }
  Wanted wanted{product == "cuda" ? Component::cuda : Component::cudnn, typed};
  if (end == typed.size()) return wanted;
  std::string versions = typed.substr(std::min(typed.find_first_not_of("=@ ", end), typed.size()));
  if (versions.ends_with(".*") || versions.ends_with(".x")) versions.resize(versions.size() - 2);
  wanted.range = VersionRange::parse(versions);
  wanted.pin = Version::parse(versions);
  if (!wanted.range)
    throw InputError("'{}' does not give a version. Write it like cuda==12.4 or cudnn==9.", typed);
  return wanted;
}

InstallPlan plan_install(const Order& order, const Stack& machine, const Record& present,
                         Downloads& downloads) {
  return Planner(order, machine, present, downloads).run();
}

Strings misfits(const std::vector<Product>& products, const Stack& machine) {
  Strings messages;
  Findings findings = judged(products, machine);
  for (const Finding& finding : findings.list()) {
    if (finding.judgement != Judgement::info) add_once(messages, finding.message);
  }
  return messages;
}

}  // namespace cudavet
