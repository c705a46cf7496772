#include <array>
#include <map>

#include "cli/output/html/blame.h"
#include "cli/output/html/sections.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

struct LayerNames {
  const char* key;  // as in `fact_states`
  const char* title;
  const char* in_a_sentence;
};

// In the order of StackLayer.
constexpr std::array<LayerNames, 7> kLayers{{{"gpus", "GPU", "the GPU"},
                                             {"driver", "Driver", "the driver"},
                                             {"cuda", "CUDA", "CUDA"},
                                             {"cudnn", "cuDNN", "cuDNN"},
                                             {"compiler", "Compiler", "the compiler"},
                                             {"python", "Python", "Python"},
                                             {"frameworks", "Frameworks", "what runs on it"}}};

const LayerNames& names_of(StackLayer layer) { return kLayers.at(static_cast<std::size_t>(layer)); }

struct Trouble {
  bool has_error = false;
  Strings codes;
  Html links;
};

Html version_html(const Html& version) {
  return around(R"(<div class="version">{}</div>)", version);
}

Html remark_html(const Html& remark) { return around(R"(<div class="faint">{}</div>)", remark); }

Html versions_of(StackLayer layer, const Json& facts) {
  switch (layer) {
    case StackLayer::gpu:
      return gpus_html(facts);
    case StackLayer::driver:
      return version_html(text_at(facts, "driver")) +
             remark_html(around("up to CUDA {}", text_at(facts, "driver_max_cuda")));
    case StackLayer::compiler:
      return version_html(around("GCC {}", text_at(facts, "gcc"))) +
             version_html(around("Clang {}", text_at(facts, "clang"))) +
             version_html(around("MSVC {}", text_at(facts, "msvc")));
    case StackLayer::frameworks: {
      Html lines;
      for (const auto& [name, version] : member_at(facts, "frameworks").items())
        lines += version_html(separated({name, plain_text(version)}, " "));
      return lines;
    }
    default:
      return version_html(text_at(facts, names_of(layer).key));
  }
}

const char* why_missing(const std::string& state) {
  return state == "absent" ? "none found" : state == "failed" ? "unreadable" : "not known";
}

std::map<StackLayer, Trouble> troubles_of(const Json& machine, const PageScope& scope) {
  std::map<StackLayer, Trouble> troubles;
  for (const Json& finding : member_at(machine, "findings")) {
    if (!is_counted_finding(finding)) continue;
    const LayerBlame blame = layer_blame(finding);
    const std::string code = text_at(finding, "code");
    Trouble& trouble = troubles[blame.layer];
    if (text_at(finding, "severity") == "error") trouble.has_error = true;
    if (contains(trouble.codes, code)) continue;
    trouble.codes.push_back(code);
    Html link = finding_link_html(finding, scope, code);
    if (blame.against != StackLayer::none)
      link += remark_html(text("against {}", names_of(blame.against).in_a_sentence));
    trouble.links += blame.layer == StackLayer::none ? " " + link : markup("<div>{}</div>", link);
  }
  return troubles;
}

Html layer_html(StackLayer layer, const Json& machine, const Trouble& trouble) {
  const LayerNames& names = names_of(layer);
  const Html versions = versions_of(layer, member_at(machine, "facts"));
  const auto card = [&](const char* state, const StateLook& look, const Html& mark) {
    const char* missing = why_missing(text_at(member_at(machine, "fact_states"), names.key));
    return markup(
        "<li class=\"layer {}\" data-layer=\"{}\" data-state=\"{}\"><b>{}</b>{}{}{}</li>\n",
        look.style, names.key, state, names.title,
        versions.empty() ? remark_html(missing) : versions, around("<p>{}</p>", mark),
        trouble.links);
  };
  if (trouble.has_error) return card("broken", kBadLook, badge_html(kBadLook, "broken"));
  if (!trouble.codes.empty())
    return card("warning", kWarningLook, badge_html(kWarningLook, "warning"));
  if (versions.empty()) return card("missing", kQuietLook, {});
  return card("clear", kGoodLook, badge_html(kGoodLook, "no finding"));
}

Html system_html(const Json& facts) {
  return separated(
      {text_at(facts, "os"), text_at(facts, "distro"), text_at(facts, "arch"),
       around("glibc {}", text_at(facts, "glibc")), around("JetPack {}", text_at(facts, "jetpack")),
       around("L4T {}", text_at(facts, "l4t"))},
      " · ");
}

}  // namespace

Html gpus_html(const Json& facts) {
  std::map<std::pair<std::string, std::string>, int> counts;
  for (const Json& gpu : member_at(facts, "gpus"))
    ++counts[{text_at(gpu, "name"), text_at(gpu, "compute_capability")}];
  Html models;
  for (const auto& [model, count] : counts) {
    models += version_html(count > 1 ? text("{} × {}", count, model.first) : model.first);
    models += remark_html(around("compute capability {}", model.second));
  }
  return models;
}

Html stack_html(const Json& machine, const PageScope& scope) {
  std::map<StackLayer, Trouble> troubles = troubles_of(machine, scope);
  Html layers;
  for (std::size_t i = 0; i < kLayers.size(); ++i) {
    const auto layer = static_cast<StackLayer>(i);
    layers += layer_html(layer, machine, troubles[layer]);
  }
  Html content = markup("<ol class=\"stack\">\n{}</ol>\n", layers);
  content += around("<p class=\"faint\">{}</p>\n", system_html(member_at(machine, "facts")));
  if (const Trouble& rest = troubles[StackLayer::none]; !rest.codes.empty()) {
    content +=
        markup("<p class=\"elsewhere\">{}{}</p>\n",
               badge_html(rest.has_error ? kBadLook : kWarningLook, "in no one layer"), rest.links);
  }
  return section_html(scope, "stack", "The stack", content);
}

}  // namespace cudavet
