#include "cli/installer/unpacking.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <set>

#include "cli/installer/downloads.h"
#include "cli/installer/file_io.h"
#include "cli/installer/http.h"
#include "cli/installer/progress.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

using Type = fs::file_type;

Strings parts_of(std::string_view path) {
  Strings parts = words(path, "/");
  std::erase(parts, ".");
  return parts;
}

// Allows ".." only at the start of a target. Nothing is written through a link, so a link that
// climbs no higher than the root cannot escape, whatever other links it passes through.
bool link_stays_inside(const std::string& target, std::size_t depth) {
  const Strings parts = parts_of(target);
  const auto descent =
      std::ranges::find_if(parts, [](const std::string& part) { return part != ".."; });
  return !target.empty() && !target.starts_with('/') &&
         static_cast<std::size_t>(descent - parts.begin()) <= depth &&
         std::find(descent, parts.end(), "..") == parts.end();
}

class Unpacker {
 public:
  Unpacker(const Archive& archive, std::string folder)
      : archive_(archive),
        folder_(std::move(folder)),
        reader_(archive_read_new(), archive_read_free) {}

  Descriptor open() {
    constexpr std::size_t kBlock = std::size_t{256} << 10U;
    const char* kind = support_archives(reader_.get());
    Descriptor file = open_file(archive_.path, O_RDONLY);
    if (archive_read_open_fd(reader_.get(), file.get(), kBlock) != ARCHIVE_OK)
      refuse(text(
          "it is not a {} archive. A web page in its place means that the download needs a login",
          kind));
    return file;
  }

  void run() {
    const Descriptor file = open();
    archive* reader = reader_.get();
    make_folder(folder_);
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
      if (status < ARCHIVE_WARN) refuse_as_damaged();
      take(entry);
    }
    if (!has_files_) refuse("it holds no file");
  }

 private:
  [[noreturn]] void refuse(const std::string& reason) const {
    throw InputError("{} is refused: {}. Nothing was installed.", shown_address(archive_.address),
                     reason);
  }

  [[noreturn]] void refuse_as_damaged() const {
    const char* detail = archive_error_string(reader_.get());
    refuse(text("it is damaged or cut short ({})", detail ? detail : "no reason is given"));
  }

  // The entry's path components within the prefix. Empty for the archive's top folder.
  Strings place_of(const std::string& name, bool is_folder) {
    Strings parts = parts_of(name);
    if (name.starts_with('/') || !all(parts, os::is_plain_name))
      refuse(text("the entry '{}' would lie outside the prefix", name));
    if (printable(name) != name) refuse(text("the name of the entry '{}' is not plain text", name));
    if (parts.empty()) return parts;
    const bool is_in_folder = is_folder || parts.size() > 1;
    if (is_in_folder && top_.empty() &&
        !contains(Strings{"bin", "include", "lib", "lib64", "nvvm", "share", "targets"},
                  parts[0]) &&
        !has_files_)
      top_ = parts[0];
    if (is_in_folder && parts[0] == top_) parts.erase(parts.begin());
    if (parts.empty()) return parts;
    if (parts[0] == "lib64") parts[0] = "lib";
    return parts;
  }

  // Moves a top-level file into a subfolder: each component's LICENSE, and all of cuDNN 2's files.
  Strings with_loose_file_moved(Strings parts) const {
    if (parts.size() != 1) return parts;
    const std::string& name = parts[0];
    if (name.ends_with(".dll")) return {"bin", name};
    if (name.ends_with(".h")) return {"include", name};
    if (name.starts_with("lib") && (has(name, ".so") || name.ends_with(".a"))) return {"lib", name};
    return {"share", "doc", archive_.name, name};
  }

  void make_folder(const std::string& path) {
    if (folders_.insert(path).second && !os::mkdir(path, 0777)) {
      if (errno == EEXIST)
        refuse(text("it writes through '{}', which is a link or a file",
                    path.substr(folder_.size() + 1)));
      fail_to("make", path);
    }
  }

  // Creates the parent folders and returns the full path.
  std::string prepared(const Strings& parts) {
    std::string path = folder_;
    for (const std::string& part : parts) {
      make_folder(path);
      path += "/" + part;
    }
    return path;
  }

  void take(archive_entry* entry) {
    const std::string name = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "";
    const char* twin = archive_entry_hardlink(entry);
    const auto type = twin ? AE_IFREG : archive_entry_filetype(entry);
    Strings parts = place_of(name, type == AE_IFDIR);
    if (parts.empty()) return;
    if (type == AE_IFDIR) return make_folder(prepared(parts));
    if (type != AE_IFREG && type != AE_IFLNK)
      refuse(text("the entry '{}' is a device or a pipe", name));

    const std::string target =
        type == AE_IFLNK && archive_entry_symlink(entry) ? archive_entry_symlink(entry) : "";
    // Skip this link: the prefix gets its own lib64 symlink to lib.
    if (parts == Strings{"lib"} &&
        (parts_of(target) == parts || parts_of(target) == Strings{"lib64"}))
      return;
    if (type == AE_IFREG || name_of(name).starts_with("libcudnn"))
      parts = with_loose_file_moved(parts);
    const std::string path = prepared(parts);
    if (folders_.contains(path)) refuse(text("the entry '{}' is both a folder and a file", name));
    os::unlink(path);
    has_files_ = true;
    if (twin) return link_to_twin(twin, name, path);
    if (type == AE_IFREG) return write_content(path, (archive_entry_perm(entry) & S_IXUSR) != 0);
    if (!link_stays_inside(target, parts.size() - 1) || printable(target) != target)
      refuse(text("the link '{}' leads to '{}', which may be outside the prefix", name, target));
    if (!os::symlink(target, path)) fail_to("make", path);
  }

  void link_to_twin(const std::string& twin, const std::string& name, const std::string& path) {
    const std::string first = prepared(with_loose_file_moved(place_of(twin, false)));
    if (type_of(first) != Type::regular)
      refuse(text("the entry '{}' is a hard link to '{}', which is no file in it", name, twin));
    if (!os::link(first, path)) fail_to("make", path);
  }

  void write_content(const std::string& path, bool is_program) {
    const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_EXCL, is_program ? 0777 : 0666);
    while (const la_ssize_t size = archive_read_data(reader_.get(), block_.data(), block_.size())) {
      if (size < 0) refuse_as_damaged();
      stop_if_interrupted();
      write_to(file, {block_.data(), static_cast<std::size_t>(size)}, path);
    }
    flush(file, path);
  }

  const Archive& archive_;
  std::string folder_;
  std::unique_ptr<archive, int (*)(archive*)> reader_;
  std::vector<char> block_ = std::vector<char>(std::size_t{256} << 10U);
  std::set<std::string> folders_;
  std::string top_;
  bool has_files_ = false;
};

}  // namespace

void check_archive(const Archive& archive) { Unpacker(archive, "").open(); }

void unpack_archive(const Archive& archive, const std::string& folder) {
  Unpacker(archive, folder).run();
}

}  // namespace cudavet
