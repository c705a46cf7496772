#include "resolver/stack/images.h"
#include "resolver/stack/remedies.h"
#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

struct Obstacle {
  const char* kind;
  std::string reason;
};

std::optional<Obstacle> obstacle(const Setup& setup, const Library& compat,
                                 const MaybeVersion& driver) {
  const std::optional<int> status = &compat == setup.libcuda ? setup.init_status() : std::nullopt;
  const MaybeVersion version = compat.version();
  const Obstacle ineligible{"gpu-not-eligible",
                            "they work only on data-centre GPUs and a few others"};
  if (status == cu_status::kSuccess) return std::nullopt;
  if (status == cu_status::kCompatNotSupported) return ineligible;
  if (version && driver && !version->agrees_with(*driver)) {
    if (*version < *driver) {
      return Obstacle{
          "older-than-driver",
          text("they are {}, older than driver {}, which does not need them", *version, *driver)};
    }
    if (any_with(*setup.stack.gpus, &Gpu::product_class, "consumer")) {
      return ineligible;
    }
    if (!compat.kernel_branches.empty() && !contains(compat.kernel_branches, driver->first(1))) {
      return Obstacle{"driver-branch", text("they do not run on driver {}", *driver)};
    }
  }
  if (status == cu_status::kDriverMismatch) {
    return Obstacle{"driver-branch", "the kernel module refuses them"};
  }
  return std::nullopt;
}

void check_image_compat(const Setup& setup, Findings& findings) {
  const Library* compat = compat_in_the_way(setup);
  if (!compat) return;
  findings
      .add(Judgement::warning, "image",
           "The image's forward-compatibility libraries are newer than the host's driver. Some "
           "releases of the container toolkit then put them first, and on this GPU they fail with "
           "error 804. If so, remove /usr/local/cuda/compat from the image.")
      .evidence = {compat->path};
}

void check_compat_unsupported(const Setup& setup, Findings& findings) {
  for (const LibraryLoad& found : setup.loads_of("libcuda")) {
    if (found.library->role != LibraryRole::compat) continue;
    const MaybeVersion driver = setup.driver_to_match(found);
    const auto why = obstacle(setup, *found.library, driver);
    if (!why) continue;
    Finding& finding = findings.add(Judgement::error, why->kind,
                                    text("Forward-compatibility libraries load in place of the "
                                         "driver's own, and cannot work: {}.",
                                         why->reason),
                                    found.library->path);
    blame_copy(found, finding);
    if (found.library == setup.libcuda && setup.init_status()) {
      finding.evidence.push_back(
          text("cuInit returned {}; nvidia-smi does not use this library, and looks healthy",
               *setup.init_status()));
    }
    finding.hints.remedies = replace_copy(setup, found, "compat", [&](const Library& other) {
      return driver && other.version() == driver;
    });
  }
}

}  // namespace

Rule compat_unsupported() {
  return {.code = Code::compat_unsupported,
          .on_machine = {check_image_compat, check_compat_unsupported}};
}

}  // namespace cudavet::rules
