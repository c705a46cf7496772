#include "cli/installer/downloads.h"
#include "cli/installer/file_io.h"
#include "cli/installer/progress.h"
#include "cli/installer/unpacking.h"
#include "probes/disk/disk.h"
#include "probes/installs/installs.h"
#include "probes/system/child_process.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

const char* system_in_name() { return os::kIsWindows ? "-windows-" : "-linux-"; }

struct KnownFile {
  const Download& file;
  Product product;
};

std::vector<KnownFile> known_files(const KnowledgeBase& kb) {
  std::vector<KnownFile> files;
  for (const CudaRelease& row : kb.cuda_releases) {
    if (row.installer) files.push_back({*row.installer, {Component::cuda, row.version}});
  }
  for (const CudnnBuild& row : kb.cudnn_builds) {
    if (row.archive)
      files.push_back({*row.archive, {Component::cudnn, row.version, row.built_for}});
  }
  return files;
}

bool is_runfile(const std::string& path) {
  return !os::kIsWindows && Disk().read(absolute_path(path), 2) == "#!";
}

Product run_runfile(const Archive& archive, const std::string& folder, MaybeVersion version,
                    const KnowledgeBase& kb, const Variables& environment) {
  if (!version) version = version_after(name_of(archive.address), "cuda_");
  const RunfileUsage* usage = first_where(
      kb.runfile_usage, [&](const auto& row) { return version && row.cuda.contains(*version); });
  if (!usage) {
    throw InputError(
        "--from: '{}' is a script, and is run only under the name that NVIDIA gives a toolkit's "
        "runfile, such as cuda_10.2.89_440.33.01_linux.run.",
        shown_address(archive.address));
  }
  const ChildCommand command{{"/bin/sh", absolute_path(archive.path), "--silent", "--override",
                              "--toolkit", text("{}={}", usage->prefix_flag, folder)},
                             environment};
  const ChildResult result =
      run_children({command}, std::chrono::hours(2), [](std::size_t /*done*/) {
        stop_if_interrupted();
      }).front();
  if (result.succeeded() && path_exists(folder + "/bin/nvcc")) return {Component::cuda, version};
  constexpr std::size_t kMostShown = 1000;
  const std::string_view said = trim(result.output);
  throw InputError(std::string(trim(text(
      "the runfile left no toolkit: {}. {}\n{}", result.describe_end(), usage->note.value_or(""),
      said.substr(said.size() - std::min(said.size(), kMostShown))))));
}

// Takes the version from cuDNN's header if possible, otherwise from file names.
MaybeVersion cudnn_in(const Archive& archive, const std::string& folder, const KnowledgeBase& kb) {
  Disk disk;
  const Strings libraries = disk.glob_under(
      folder, {os::kIsWindows ? "bin/cudnn64_*.dll" : "lib/libcudnn*", "bin/x64/cudnn64_*.dll"});
  if (libraries.empty())
    throw InputError("--from: '{}' holds no cuDNN library for {}.", shown_address(archive.address),
                     os::kIsWindows ? "Windows" : "Linux");
  const LibraryKind& kind = *kb.library_kind("cudnn");
  for (const std::string& header : kind.headers) {
    if (auto version =
            header_version(kb, kind, disk.content(text("{}/include/{}", folder, header))))
      return version;
  }
  // cuDNN 2's header has no version, and its library is named for CUDA 6.5.
  const std::string name = name_of(archive.address);
  if (auto version = version_after(name, "-v")) return version;
  MaybeVersion longest;
  for (const std::string& library : libraries)
    longest = std::max(longest, version_after(library, "/libcudnn.so."));
  return longest;
}

}  // namespace

Archive given_archive(const std::string& typed, const KnowledgeBase& kb) {
  Archive archive{.address = typed, .is_given = true};
  if (!is_address(typed) || local_path(typed)) {
    archive.path = local_path(typed).value_or(typed);
    std::error_code error;
    archive.size = fs::file_size(as_path(archive.path), error);
    if (error)
      throw InputError("--from: '{}' is not a file that can be read: {}.", typed, error.message());
  }
  for (const KnownFile& known : known_files(kb)) {
    if (known.file.url != typed) continue;
    if (known.file.login)
      throw InputError(
          "--from: {} needs an NVIDIA login. Download it in a browser, and name the file.", typed);
    archive.size = known.file.size.value_or(archive.size);
    if (known.file.sha256) archive.sha256 = *known.file.sha256;
  }
  const std::string name =
      lower(os::kIsWindows ? name_of(replace_all(typed, "\\", "/")) : name_of(typed));
  const bool is_component = has(name, system_in_name()) && has(name, "-archive");
  const bool is_toolkit =
      !has(name, "cudnn") && (is_component || name.starts_with("cuda") ||
                              (!archive.path.empty() && is_runfile(archive.path)));
  archive.kind = is_toolkit ? Component::cuda : Component::cudnn;
  archive.name = is_component ? name.substr(0, name.find(system_in_name()))
                 : is_toolkit ? "toolkit"
                              : "cudnn";
  if (archive.name.empty() ||
      !all(archive.name, [](char c) { return is_alphanumeric(c) || c == '_'; }))
    archive.name = "archive";
  const std::string stem = name.substr(0, name.find("-archive"));
  if (is_component)
    archive.version =
        Version::parse_prefix(stem.substr(stem.rfind('-') + 1)).value_or(Version()).str();
  return archive;
}

void check_given(const Archive& archive) {
  if (archive.is_given && !archive.path.empty() && !is_runfile(archive.path))
    check_archive(archive);
}

Product open_given(const Archive& archive, const std::string& folder, const KnowledgeBase& kb,
                   const Variables& environment) {
  const auto files = known_files(kb);
  const KnownFile* known =
      first_where(files, [&](const KnownFile& one) { return one.file.sha256 == archive.sha256; });
  if (is_runfile(archive.path))
    return run_runfile(archive, folder, known ? known->product.version : std::nullopt, kb,
                       environment);
  unpack_archive(archive, folder);
  if (archive.kind == Component::cuda) {
    if (!any(Strings{"/bin", "/lib", "/include", "/nvvm"},
             [&](const std::string& name) { return path_exists(folder + name); }))
      throw InputError("--from: '{}' holds no part of a toolkit.", shown_address(archive.address));
    // Only cuda_* components follow the toolkit's version; the libraries have their own.
    const MaybeVersion version = Version::parse(archive.version);
    return {Component::cuda, version && archive.name.starts_with("cuda_")
                                 ? MaybeVersion(version->first(2))
                                 : std::nullopt};
  }
  if (known) return known->product;
  const std::string name = name_of(archive.address);
  const MaybeVersion built_for = version_after(name, "_cuda");
  return {Component::cudnn, cudnn_in(archive, folder, kb),
          built_for                     ? built_for
          : has(name, system_in_name()) ? version_after(name, "cudnn-")
                                        : std::nullopt};
}

bool differs_from_known(const Archive& archive, const KnowledgeBase& kb) {
  bool differs = false;
  for (const KnownFile& known : known_files(kb)) {
    if (known.file.sha256 == archive.sha256) return false;
    differs = differs || (known.file.sha256 && name_of(known.file.url) == name_of(archive.address));
  }
  return differs;
}

}  // namespace cudavet
