#include <map>

#include "probes/environments/environments.h"
#include "probes/host/system.h"
#include "probes/system/file_system.h"
#include "resolver/model/requirement.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

struct Installed {
  Distribution distribution;
  std::string site;
  std::string folder;              // its .dist-info or .egg-info
  bool is_in_source_tree = false;  // as `setup.py develop` leaves it
};

// For each name, the first distribution on sys.path is the one that Python imports.
std::vector<Installed> list_installed(Disk& disk, const Strings& sites) {
  std::vector<Installed> found;
  for (const std::string& site : sites) {
    for (const std::string& name : disk.names_in(site).value_or(Strings())) {
      if (!name.ends_with(".dist-info") && !name.ends_with(".egg-info")) continue;
      Strings parts = split(name.substr(0, name.rfind('.')), "-");
      const bool is_in_source_tree = parts.size() == 1;
      if (is_in_source_tree)
        parts.push_back(
            field_in(disk.content(path_join(site, name + "/PKG-INFO")), "Version", ':'));
      if (parts[1].empty()) continue;
      Installed one{{normalised_name(parts[0]), parts[1], {}},
                    site,
                    path_join(site, name),
                    is_in_source_tree};
      if (!any(found, [&](const Installed& other) {
            return other.distribution.name == one.distribution.name;
          })) {
        found.push_back(std::move(one));
      }
    }
  }
  return found;
}

std::vector<Requirement> requirements_of(Disk& disk, const Installed& installed,
                                         const MarkerFacts& facts) {
  constexpr std::size_t kHeaderLiesWithin = std::size_t{96} << 10U;
  constexpr std::string_view kKey = "\nRequires-Dist:";
  const std::string content =
      disk.content(path_join(installed.folder, "METADATA"), kHeaderLiesWithin);
  std::vector<Requirement> requirements;
  for (std::size_t at = content.find(kKey); at != std::string::npos;
       at = content.find(kKey, at + 1)) {
    const std::size_t begin = at + kKey.size();
    auto requirement = Requirement::parse(
        std::string_view(content).substr(begin, content.find('\n', begin) - begin));
    if (!requirement) continue;
    // Which extras were asked for is not recorded, so their requirements keep the marker.
    const auto applies = evaluate_marker(requirement->marker, facts);
    if (applies == Truth::no && !has(requirement->marker, "extra")) continue;
    if (applies == Truth::yes) requirement->marker.clear();
    requirements.push_back(std::move(*requirement));
  }
  return requirements;
}

// INSTALLER says "conda" in most conda packages. For the rest, check the conda-meta records.
bool is_condas(Disk& disk, const std::string& prefix, const Installed& installed) {
  if (!lies_under(installed.site, disk.real_path(prefix))) return false;
  const std::string installer(trim(disk.content(path_join(installed.folder, "INSTALLER"))));
  if (installer == "conda") return true;
  const Distribution& distribution = installed.distribution;
  const std::string release =
      text("-{}", Version::parse_prefix(distribution.version).value_or(Version()));
  const std::string records = path_join(prefix, "conda-meta");
  return any(disk.names_in(records).value_or(Strings()), [&](const std::string& record) {
    if (!has(record, release)) return false;
    return (installer.empty() && has(replace_all(record, "_", "-"), distribution.name + release)) ||
           has(disk.content(path_join(records, record)), "/" + name_of(installed.folder));
  });
}

// An import hook finds an editable install's files, so no entry of sys.path leads to them.
void note_editable(Disk& disk, const Installed& installed, bool is_judged,
                   Environment& environment) {
  const JsonInput origin = JsonInput::parse(
      disk.content(path_join(installed.folder, "direct_url.json")), nullptr, false);
  const bool is_editable = flag_at(member_at(origin, "dir_info"), "editable");
  if (!is_editable && !installed.is_in_source_tree) return;
  environment.foreign_packages.push_back({installed.distribution.name,
                                          installed.distribution.version,
                                          ForeignPackage::Owner::editable});
  const auto tree = is_judged && is_editable ? local_path(text_at(origin, "url")) : std::nullopt;
  for (const std::string& folder :
       tree ? disk.glob_under(*tree, {".", "src", "python"}) : Strings())
    add_once(environment.sites, disk.real_path(folder));
}

struct RecordedFile {
  std::string path;
  std::string hash;
  std::string size;
};

std::vector<RecordedFile> shared_objects_of(Disk& disk, const Installed& installed) {
  const std::string record = disk.content(path_join(installed.folder, "RECORD"));
  std::vector<RecordedFile> files;
  const std::string ending = is_windows_path(installed.site) ? ".dll" : ".so";
  for (std::size_t at = record.find(ending); at != std::string::npos;
       at = record.find(ending, at)) {
    const std::size_t begin = record.rfind('\n', at) + 1;
    at = std::min(record.find('\n', at), record.size());
    Strings fields = split(trim(std::string_view(record).substr(begin, at - begin)), ",");
    fields.resize(3);
    if (fields[0].ends_with(ending) || has(name_of(fields[0]), ".so.")) {
      files.push_back({path_join(installed.site, fields[0]), fields[1], fields[2]});
    }
  }
  return files;
}

using Writers = std::map<std::string, std::vector<std::pair<std::string, RecordedFile>>>;

// RECORD gives each file's size, which shows which distribution's copy is on disk.
std::vector<Overwrite> overwrites_in(Disk& disk, const Writers& writers) {
  std::vector<Overwrite> overwrites;
  for (const auto& entry : writers) {
    const auto& claims = entry.second;
    const std::string& hash = claims.front().second.hash;
    if (claims.size() < 2 || (!hash.empty() && all(claims, [&](const auto& claim) {
          return claim.second.hash == hash;
        })))
      continue;
    Overwrite overwrite{entry.first, {}, {}};
    Strings fitting;
    for (const auto& [name, file] : claims) {
      overwrite.distributions.push_back(name);
      if (file.size == std::to_string(disk.info(entry.first).size)) fitting.push_back(name);
    }
    if (fitting.size() == 1) overwrite.survivor = fitting.front();
    Overwrite* known = find_by(overwrites, &Overwrite::distributions, overwrite.distributions);
    if (!known) {
      overwrites.push_back(overwrite);
    } else if (known->survivor.empty()) {
      *known = overwrite;
    }
  }
  return overwrites;
}

void add_extension(const ProbeContext& context, const Installed& installed, const FrameworkRow& row,
                   Environment& environment) {
  Extension extension{installed.distribution.name, row.id, {}};
  for (const RecordedFile& file : shared_objects_of(context.disk, installed)) {
    if (contains(context.disk.binary(file.path).needed, *row.extensions_link))
      extension.files.push_back(file.path);
  }
  if (!extension.files.empty()) environment.extensions.push_back(std::move(extension));
}

}  // namespace

void read_distributions(const ProbeContext& context, const std::string& platform,
                        Environment& environment) {
  const auto& rows = context.kb.frameworks;
  const auto framework_of = [&](const std::string& name) {
    return first_where(rows,
                       [&](const FrameworkRow& row) { return contains(row.distributions, name); });
  };
  std::vector<Installed> everything = list_installed(context.disk, environment.sites);
  const bool has_framework =
      any(everything, [&](const Installed& one) { return framework_of(one.distribution.name); });
  const MarkerFacts facts{platform, environment.python};
  const Installed* pip =
      first_where(everything, [](const Installed& one) { return one.distribution.name == "pip"; });
  if (pip) environment.pip = Version::parse_prefix(pip->distribution.version);
  environment.has_pip = pip || any(environment.sites, [&](const std::string& site) {
                          return context.disk.info(path_join(site, "pip/__main__.py")).is_file();
                        });
  const bool is_conda = environment.manager == "conda" || environment.manager == "pixi";
  Writers writers;
  for (Installed& installed : everything) {
    Distribution& distribution = installed.distribution;
    const bool is_core =
        framework_of(distribution.name) || distribution.name.starts_with("nvidia-");
    const OtherPackages* other = context.kb.other_package(distribution.name);
    const bool is_known = is_core || context.kb.tracks(distribution.name) ||
                          context.kb.is_listed("plugins", distribution.name) ||
                          (other && other->uses_cuda);
    if (is_conda && is_condas(context.disk, environment.name, installed)) {
      environment.foreign_packages.push_back({distribution.name, distribution.version});
    } else {
      note_editable(context.disk, installed, is_known, environment);
    }
    if (!is_known && !has_framework) continue;
    distribution.requirements = requirements_of(context.disk, installed, facts);
    std::erase_if(distribution.requirements, [&](const Requirement& r) {
      return !framework_of(r.name) && !r.name.starts_with("nvidia-");
    });
    const std::size_t extensions = environment.extensions.size();
    for (const FrameworkRow& row : rows) {
      const bool needs_it = any(distribution.requirements,
                                [&](const Requirement& r) { return framework_of(r.name) == &row; });
      if (needs_it && row.extensions_link && !is_core)
        add_extension(context, installed, row, environment);
    }
    if (!is_known && environment.extensions.size() == extensions) continue;
    for (const RecordedFile& file :
         is_core ? shared_objects_of(context.disk, installed) : std::vector<RecordedFile>()) {
      writers[file.path].emplace_back(distribution.name, file);
    }
    environment.distributions.push_back(distribution);
  }
  environment.overwrites = overwrites_in(context.disk, writers);
}

}  // namespace cudavet
