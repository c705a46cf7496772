#include <sys/stat.h>

#include "probes/disk/disk.h"
#include "probes/host/system.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

constexpr std::string_view kDeleted = " (deleted)";

std::string read_of(int pid, const char* name) {
  Disk disk;
  if (!disk.info(text("/proc/{}", pid)).exists())
    throw InputError("--pid: there is no process {}.", pid);
  const auto content = disk.read(text("/proc/{}/{}", pid, name));
  if (!content) throw InputError("--pid: process {} belongs to another user.", pid);
  return *content;
}

}  // namespace

Environment read_running_process(int pid) {
  Environment process{
      .kind = Environment::Kind::process, .name = text("process {}", pid), .asked_for = true};
  const std::string maps = read_of(pid, "maps");
  process.path = Disk().link_target(text("/proc/{}/exe", pid));
  for (const std::string& line : words(maps, "\n")) {
    const std::size_t slash = line.find('/');
    const Strings fields = words(line.substr(0, slash));
    // Count only executable mappings, not data files.
    if (slash == std::string::npos || fields.size() < 2 || !has(fields[1], "x")) continue;
    std::string path = line.substr(slash);
    if (path == process.path || lies_under(path, "/dev") || path.starts_with("/memfd:")) continue;
    const bool deleted = path.ends_with(kDeleted);
    if (deleted) path.resize(path.size() - kDeleted.size());
    add_once(deleted ? process.replaced : process.mapped, path);
  }
  return process;
}

Variables variables_of_process(int pid) {
  Variables variables;
  for (const std::string& setting : words(read_of(pid, "environ"), std::string_view("\0", 1)))
    add_setting(setting, variables);
  return variables;
}

std::string root_of_process(int pid) {
  std::string root = text("/proc/{}/root", pid);
  struct stat theirs {};
  struct stat ours {};
  if (::stat(root.c_str(), &theirs) != 0 || ::stat("/", &ours) != 0) return {};
  return theirs.st_dev == ours.st_dev && theirs.st_ino == ours.st_ino ? "" : root;
}

}  // namespace cudavet
