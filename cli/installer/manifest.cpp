#include "cli/installer/manifest.h"

#include "cli/installer/downloads.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"

namespace cudavet {
namespace {

bool is_plain(std::string_view value, std::string_view also) {
  return !value.empty() && is_alphanumeric(value.front()) && all(value, [&](char c) {
    return is_alphanumeric(c) || has(also, {&c, 1});
  });
}

// cuda12 suits any 12.x, and cuda13.5 only 13.5. The more specific variant wins.
const JsonInput* variant_for(const JsonInput& platform, const MaybeVersion& cuda,
                             Strings& variants) {
  std::string chosen;
  for (const auto& [key, variant] : platform.items()) {
    const auto version = key.starts_with("cuda") ? Version::parse(key.substr(4)) : std::nullopt;
    if (!version) continue;
    add_once(variants, key);
    const bool suits = cuda ? version->agrees_with(*cuda) : platform.size() == 1;
    if (suits && key.size() > chosen.size()) chosen = key;
  }
  return chosen.empty() ? nullptr : &platform[chosen];
}

std::string stem_of(std::string_view name) {
  const std::string plain = replace_all(lower(name), "-", "_");
  return plain.substr(plain.starts_with("cuda_") ? 5 : plain.starts_with("lib") ? 3 : 0);
}

const RedistComponent& row_for(const std::string& component, const KnowledgeBase& kb) {
  static const RedistComponent kExtra{{}, "", "extra"};
  const RedistComponent* best = &kExtra;
  for (const RedistComponent& row : kb.redist_components.whole()) {
    if (row.name == component) return row;
    if (row.name.ends_with('*') && component.starts_with(row.name.substr(0, row.name.size() - 1)) &&
        row.name.size() > best->name.size())
      best = &row;
  }
  return *best;
}

}  // namespace

Manifest read_manifest(std::string_view content, const std::string& address, Component product,
                       const std::string& platform, const MaybeVersion& cuda) {
  const auto refuse = [&](const std::string& reason) {
    throw InputError("{} is not a manifest that can be used: {}.", shown_address(address), reason);
  };
  const std::string folder = address.substr(0, address.rfind('/') + 1);
  const JsonInput document = parse_json(content, refuse);
  Manifest manifest;
  for (const auto& [name, component] : document.items()) {
    if (!document.is_object() || !component.is_object() || component.empty()) continue;
    manifest.components.push_back(name);
    for (const auto& [key, member] : component.items()) {
      if (key.starts_with("linux-") || key.starts_with("windows-"))
        add_once(manifest.platforms, key);
    }
    const bool takes_any = !component.contains(platform) && platform.starts_with("linux-");
    const JsonInput* file = &member_at(component, takes_any ? "linux-all" : platform);
    if (!file->contains("relative_path")) file = variant_for(*file, cuda, manifest.variants);
    if (!file) continue;

    const std::string path = text_at(*file, "relative_path");
    const std::string sha256 = lower(text_at(*file, "sha256"));
    if (!is_plain(name, "_-.")) refuse(text("'{}' is not a component's name", name));
    if (!is_plain(path, "_-.+/") || contains(split(path, "/"), ".."))
      refuse(text("the path '{}' of {} leaves its folder, or is no plain path", path, name));
    if (!is_hex(sha256, 64)) refuse(text("{} has no SHA-256 checksum", name));
    constexpr std::int64_t kLargest = std::int64_t{1} << 56U;
    const std::int64_t size = std::clamp<std::int64_t>(number_at_key(*file, "size"), 0, kLargest);
    const std::string licence = text_at(component, "license_path");
    manifest.archives.push_back({product, name, text_at(component, "version"), folder + path,
                                 sha256, static_cast<std::uint64_t>(size),
                                 licence.empty() ? "" : folder + licence});
  }
  if (manifest.components.empty()) refuse("it names no component");
  return manifest;
}

bool names_component(std::string_view typed, std::string_view component) {
  return stem_of(typed) == stem_of(component);
}

std::vector<Archive> choose_components(const Manifest& manifest, const Strings& only,
                                       const KnowledgeBase& kb) {
  Strings names;
  for (const Archive& archive : manifest.archives) {
    const RedistComponent& row = row_for(archive.name, kb);
    const bool is_named =
        any(only, [&](const std::string& typed) { return names_component(typed, archive.name); });
    if (is_named && row.role == "driver")
      throw InputError(
          "--only: {} belongs to the driver, and in a toolkit's folder it would hide the real "
          "one's files.",
          archive.name);
    if (!is_named && (!only.empty() || row.role != "default")) continue;
    names.push_back(archive.name);
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (const std::string& part : row_for(names[i], kb).parts) add_once(names, part);
  }
  std::vector<Archive> chosen = manifest.archives;
  std::erase_if(chosen, [&](const Archive& archive) { return !contains(names, archive.name); });
  return chosen;
}

Strings needs_of(const Archive& archive, const Manifest& manifest, const KnowledgeBase& kb) {
  Strings needs = row_for(archive.name, kb).needs;
  std::erase_if(needs,
                [&](const std::string& name) { return !contains(manifest.components, name); });
  return needs;
}

}  // namespace cudavet
