#include <array>
#include <map>

#include "cli/output/html/sections.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

struct LayerNames {
  const char* key;  // as in `fact_states`
  const char* title;
  const char* in_a_sentence;
};

constexpr std::array<LayerNames, 7> kLayers{{{"gpus", "GPU", "the GPU"},
                                             {"driver", "Driver", "the driver"},
                                             {"cuda", "CUDA", "CUDA"},
                                             {"cudnn", "cuDNN", "cuDNN"},
                                             {"compiler", "Compiler", "the compiler"},
                                             {"python", "Python", "Python"},
                                             {"frameworks", "Frameworks", "what runs on it"}}};

struct LayerFindings {
  bool has_error = false;
  Strings codes;
  Html links;
};

Html version_html(const Html& version) {
  return around(R"(<div class="version">{}</div>)", version);
}

Html remark_html(const Html& remark) { return around(R"(<div class="faint">{}</div>)", remark); }

Html versions_of(std::string_view layer, const Json& facts) {
  if (layer == "gpus") return gpus_html(facts);
  Html lines;
  if (layer == "frameworks") {
    for (const auto& [name, version] : member_at(facts, layer).items())
      lines += version_html(separated({name, plain_text(version)}, " "));
  } else if (layer == "compiler") {
    for (const char* family : {"GCC", "Clang", "MSVC"}) {
      if (const std::string version = text_at(facts, lower(family)); !version.empty())
        lines += version_html(text("{} {}", family, version));
    }
  } else {
    lines = version_html(text_at(facts, layer));
  }
  return layer == "driver"
             ? lines + remark_html(around("up to CUDA {}", text_at(facts, "driver_max_cuda")))
             : lines;
}

const char* why_missing(const std::string& state) {
  return state == "absent" ? "none found" : state == "failed" ? "unreadable" : "not known";
}

std::map<std::string, LayerFindings> findings_by_layer(const Json& machine,
                                                       const PageScope& scope) {
  std::map<std::string, LayerFindings> by_layer;
  for (const Json& finding : member_at(machine, "findings")) {
    if (!is_counted_finding(finding)) continue;
    const std::string layer = text_at(finding, "layer");
    const std::string code = text_at(finding, "code");
    LayerFindings& found = by_layer[layer];
    if (text_at(finding, "severity") == "error") found.has_error = true;
    if (contains(found.codes, code)) continue;
    found.codes.push_back(code);
    Html link = finding_link_html(finding, scope, code);
    if (const LayerNames* against = find_by(kLayers, &LayerNames::key, text_at(finding, "against")))
      link += remark_html(text("against {}", against->in_a_sentence));
    found.links += layer.empty() ? " " + link : markup("<div>{}</div>", link);
  }
  return by_layer;
}

Html layer_html(const LayerNames& names, const Json& machine, const LayerFindings& found) {
  const Html versions = versions_of(names.key, member_at(machine, "facts"));
  const auto card = [&](const char* state, const StateLook& look, const Html& mark) {
    const char* missing = why_missing(text_at(member_at(machine, "fact_states"), names.key));
    return markup(
        "<li class=\"layer {}\" data-layer=\"{}\" data-state=\"{}\"><b>{}</b>{}{}{}</li>\n",
        look.style, names.key, state, names.title,
        versions.empty() ? remark_html(missing) : versions, around("<p>{}</p>", mark), found.links);
  };
  if (found.has_error) return card("broken", kBadLook, badge_html(kBadLook, "broken"));
  if (!found.codes.empty())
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
  std::map<std::string, LayerFindings> by_layer = findings_by_layer(machine, scope);
  Html layers;
  for (const LayerNames& layer : kLayers) layers += layer_html(layer, machine, by_layer[layer.key]);
  Html content = markup("<ol class=\"stack\">\n{}</ol>\n", layers);
  content += around("<p class=\"faint\">{}</p>\n", system_html(member_at(machine, "facts")));
  if (const LayerFindings& rest = by_layer[""]; !rest.codes.empty()) {
    content +=
        markup("<p class=\"elsewhere\">{}{}</p>\n",
               badge_html(rest.has_error ? kBadLook : kWarningLook, "in no one layer"), rest.links);
  }
  return section_html(scope, "stack", "The stack", content);
}

}  // namespace cudavet
