#include "cli/installer/installer.h"
#include "cli/output/script/command.h"
#include "resolver/knowledge/lookups.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

std::string spelled_list(const std::vector<Version>& versions) {
  Strings spellings;
  for (const Version& version : versions) add_once(spellings, version.str());
  return listed(spellings);
}

// The wanted cuDNN builds that are compatible with `cuda`.
std::vector<const CudnnBuild*> builds_of(const KnowledgeBase& kb, const Wanted& wanted,
                                         const MaybeVersion& cuda) {
  return all_where(kb.cudnn_builds, [&](const CudnnBuild& build) {
    return wanted.allows(build.version) &&
           (!cuda || build.cuda.may_contain(*cuda) || build.built_for == *cuda);
  });
}

std::string other_ways(const KnowledgeBase& kb, const Order& order, const Product& product) {
  InstallSources sources =
      install_sources(kb, product.kind, product.version.value_or(Version()), product.built_for);
  if (order.platform != "linux-x86_64") sources = {.page = sources.page};
  if (order.platform.starts_with("windows") && product.kind == Component::cuda)
    return text("NVIDIA has no redistributable archives of {}. Its installer is at {}.", product,
                sources.page);
  const std::string file = sources.file ? name_of(sources.file->url) : "FILE";
  Strings lines{
      text("NVIDIA has no redistributable archives of {}: they begin with {}.", product,
           kb.manifest_labels(name(product.kind)).back()),
      text("Download {} from {} ({}), and then run:",
           sources.file                          ? file
           : order.platform.starts_with("linux") ? "its file for Linux"
                                                 : "its zip file",
           sources.page,
           product.kind == Component::cuda ? "no login is needed"
                                           : "the page asks for a free NVIDIA login"),
      "  " + shell_line({"cudavet", "install", "--from", file, "--prefix", order.prefix})};
  if (sources.file && !sources.file->login)
    append(lines, {"It has also been served with no login at this address, which --from takes too:",
                   "  " + sources.file->url});
  if (sources.conda) {
    append(lines, {"Or take it from conda-forge:",
                   "  " + shell_line(Command{"conda", "create", "--prefix", order.prefix,
                                             "--override-channels", "--channel", "conda-forge"} +
                                     sources.conda->specs)});
  }
  return join(lines, "\n");
}

}  // namespace

std::string nearest_known(const KnowledgeBase& kb, const Wanted& wanted) {
  std::vector<Version> labels = kb.manifest_labels(name(wanted.kind));
  const auto older = std::ranges::find_if(
      labels, [&](const Version& label) { return wanted.pin && label < *wanted.pin; });
  return older == labels.end() ? "" : text(" The release before it is {}.", older->first(3));
}

void refuse_without_manifest(const KnowledgeBase& kb, const Order& order, const Wanted& wanted,
                             const MaybeVersion& cuda) {
  Product product{wanted.kind};
  for (const CudaRelease& release : kb.cuda_releases) {
    if (wanted.kind == Component::cuda && wanted.allows(release.version) &&
        (release.installer || !product.version))
      product.version = release.version;
  }
  std::string aside;
  if (wanted.kind == Component::cudnn) {
    const auto every = builds_of(kb, wanted, std::nullopt);
    auto builds = builds_of(kb, wanted, cuda);
    if (builds.empty() && !every.empty()) {
      std::vector<Version> toolkits =
          list_of(every, [&](const CudnnBuild* build) { return build->built_for; });
      std::sort(toolkits.begin(), toolkits.end());
      aside = text("{} has no build for CUDA {}, only for {}.", wanted.typed,
                   cuda.value_or(Version()), spelled_list(toolkits));
      if (!every.back()->version.surely_before(kb.manifest_labels("cudnn").back())) {
        const auto others = builds_of(kb, {Component::cudnn}, cuda);
        throw InputError(aside + (others.empty() ? ""
                                                 : text(" The newest for it is cuDNN {}.",
                                                        others.back()->version)));
      }
      builds = every;
    }
    if (!builds.empty()) product = {wanted.kind, builds.back()->version, builds.back()->built_for};
  }
  if (!product.version)
    throw InputError("no release of {} is known.{}", wanted.typed, nearest_known(kb, wanted));
  throw InputError(std::string(trim(other_ways(kb, order, product) + "\n" + aside)));
}

}  // namespace cudavet
