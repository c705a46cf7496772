// The loader model against the real loader.

#include <unistd.h>

#include <random>
#include <set>

#include "probes/host/system.h"
#include "resolver/loader/link_map.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"
#include "tests/support/program.h"

namespace cudavet::test {
namespace {

// Real paths in the order of loading, and the names that were not found.
struct Picks {
  Strings paths;
  std::set<std::string> missing;

  bool operator==(const Picks&) const = default;
};

void PrintTo(const Picks& packages, std::ostream* out) {
  *out << join(packages.paths, "\n")
       << "\nmissing: " << join({packages.missing.begin(), packages.missing.end()}, " ");
}

bool is_loader(const std::string& path) {
  return name_of(path).starts_with("ld-") || has(path, "vdso");
}

// Reads what ldd prints.
Picks picks_in_trace(const std::string& trace, Disk& disk, const std::string& working_folder) {
  Picks packages;
  for (const std::string& line : words(trace, "\n")) {
    const Strings parts = words(line);
    if (!line.starts_with('\t') || is_loader(parts.front()) || line == "\tstatically linked")
      continue;
    const std::string& path = has(line, " => ") ? parts[2] : parts[0];
    if (has(line, "not found")) {
      packages.missing.insert(parts.front());
    } else {
      packages.paths.push_back(
          disk.info(path.starts_with('/') ? path : path_join(working_folder, path)).real_path);
    }
  }
  return packages;
}

// Writes libraries and programs by filling in a few compiled ones, as compiling each would take
// hours.
class Forge {
 public:
  explicit Forge(const Sandbox& box) : box_(box) {
    for (const std::string& name : {blank('1'), blank('2'), blank('3')})
      needs_.push_back(box.library("forge/" + name.substr(0, 1), name, "int x;"));
  }

  struct Shape {
    bool program = false;
    std::string soname;
    Strings needed;
    int search_tag = 0;  // none, RPATH, RUNPATH
    std::string search;
    bool no_default_folders = false;
  };

  std::string make(const Shape& shape) {
    std::string bytes = blank_for(shape);
    const auto fill = [&](char mark, const std::string& value) {
      const std::size_t at = bytes.find(blank(mark));
      if (at != std::string::npos)
        bytes.replace(at, value.size() + 1, value.c_str(), value.size() + 1);
    };
    for (std::size_t i = 0; i < shape.needed.size(); ++i)
      fill(static_cast<char>('1' + i), shape.needed[i]);
    fill('S', shape.soname);
    fill('R', shape.search);
    return bytes;
  }

 private:
  static std::string blank(char mark) { return std::string(mark == 'R' ? 900 : 200, mark); }

  const std::string& blank_for(const Shape& shape) {
    std::string& bytes = blanks_[text("{} {} {} {}", shape.program, shape.needed.size(),
                                      shape.search_tag, shape.no_default_folders)];
    if (!bytes.empty()) return bytes;
    Strings flags(needs_.begin(), needs_.begin() + std::ssize(shape.needed));
    if (shape.search_tag > 0)
      flags.push_back(text("-Wl,--{}-new-dtags,-rpath,{}",
                           shape.search_tag == 1 ? "disable" : "enable", blank('R')));
    if (shape.no_default_folders) flags.emplace_back("-Wl,-z,nodefaultlib");
    if (shape.program) {
      box_.program("forge/made", R"(
        #define _GNU_SOURCE
        #include <dlfcn.h>
        #include <link.h>
        #include <stdio.h>
        static int show(struct dl_phdr_info* i, size_t n, void* p) { if (*i->dlpi_name) printf("\t%s\n", i->dlpi_name); return 0; }
        int main(int argc, char** argv) { return !dlopen(argv[1], RTLD_LAZY) || dl_iterate_phdr(show, 0); })",
                   flags);
    } else {
      box_.library("forge/made", blank('S'), "int x;", flags);
    }
    return bytes = box_.read("forge/made");
  }

  const Sandbox& box_;
  Strings needs_;
  std::map<std::string, std::string> blanks_;
};

class Layout {
 public:
  Layout(Forge& forge, const LoaderConfig& config, unsigned seed) : forge_(forge), random_(seed) {
    const Strings folders{
        "a", "b", "c", "d", "work", "work/rel", "bin/" + config.lib, "bin/" + config.platform};
    const Strings subfolders{"glibc-hwcaps/x86-64-v2", "glibc-hwcaps/x86-64-v3",
                             "glibc-hwcaps/x86-64-v4", "tls", config.platform};
    for (const std::string& folder : folders) {
      box.folder(folder);
      for (const std::string& name : kNames) {
        if (chance(40)) place(folder, name);
        if (chance(4)) place(path_join(folder, pkg(subfolders)), name);
      }
    }
    box.link("alias", "a");
    box.write("bin/program", forge.make(shape(true, "")), 0755);
    program = chance(20) ? box.link("d/program", "../bin/program") : box.path("bin/program");
    if (chance(75)) variables["LD_LIBRARY_PATH"] = search_path(chance(20) ? ";" : ":");
    if (chance(15))
      variables["LD_PRELOAD"] = chance(50) ? pkg(kNames) : box.path("b/" + pkg(kNames));
    opened = chance(80) ? pkg(kNames) : box.path("c/" + pkg(kNames));
  }

  Sandbox box;
  std::string program;
  Variables variables;
  std::string opened;

 private:
  inline static const Strings kNames{"libp.so.1", "libq.so.1", "libr.so.2", "libs.so", "libt.so.3"};

  bool chance(unsigned percent) { return random_() % 100 < percent; }
  std::string pkg(const Strings& choices) { return choices[random_() % choices.size()]; }

  std::string search_path(const char* separator) {
    const Strings choices{box.path("a"),
                          box.path("b"),
                          box.path("c/"),
                          box.path("d"),
                          box.path("alias"),
                          box.path("dead"),
                          "",
                          ".",
                          "rel",
                          "../b",
                          "$ORIGIN",
                          "$ORIGIN/../a",
                          "${ORIGIN}/../c",
                          "$ORIGIN/$LIB",
                          box.path("bin/${PLATFORM}"),
                          "$ORIGINAL"};
    Strings entries(1 + random_() % 5);
    for (std::string& entry : entries) entry = pkg(choices);
    return join(entries, separator);
  }

  Forge::Shape shape(bool is_program, const std::string& name) {
    Forge::Shape made{is_program,
                      chance(90) ? name : pkg(kNames),
                      Strings((is_program ? 1 : 0) + random_() % 3),
                      static_cast<int>(random_() % 3),
                      search_path(":"),
                      !is_program && chance(5)};
    for (std::string& needed : made.needed)
      needed = chance(85) ? pkg(kNames)
                          : pkg({"libm.so.6", "$ORIGIN/libp.so.1", box.path("a/libq.so.1")});
    return made;
  }

  void place(const std::string& folder, const std::string& name) {
    const std::string path = path_join(folder, name);
    std::string bytes = forge_.make(shape(false, name));
    const auto snapshots = random_() % 100;
    if (snapshots < 8) {
      box.link(path, box.path(path_join(pkg({"a", "b", "dead"}), pkg(kNames))));
      return;
    }
    if (snapshots < 12) bytes[4] = 1;                           // 32-bit
    if (snapshots >= 12 && snapshots < 16) bytes[18] = '\x2b';  // SPARC
    if (snapshots == 16) bytes = chance(50) ? "" : std::string(500, 'x');
    box.write(path, bytes);
  }

  Forge& forge_;
  std::mt19937 random_;
};

// Nothing if the loader would stop at a damaged file.
std::optional<Picks> picks_of(const LinkMap& map) {
  Picks packages;
  for (const Load& load : map.loads()) {
    if (load.loaded() && !is_loader(load.hit->path)) packages.paths.push_back(load.hit->real_path);
    if (load.loaded() || load.optional) continue;
    if (load.hit) return std::nullopt;
    packages.missing.insert(load.needed);
  }
  return packages;
}

TEST(Loader, AgreesWithTheRealOneOnRandomLayouts) {
  const char* wanted = std::getenv("CUDAVET_LAYOUTS");
  const auto layouts = static_cast<unsigned>(parse_integer(wanted ? wanted : "200").value());
  const Sandbox tools;
  Forge forge(tools);
  Disk system;
  Host host;
  LoaderConfig config = probe_loader(system, host);
  unsigned started = 0;
  std::set<Via> routes;
  for (unsigned seed = 0; seed < layouts; ++seed) {
    SCOPED_TRACE(seed);
    const Layout layout(forge, config, seed);
    config.working_folder = layout.box.path("work");
    const auto really = [&](bool trace) {
      Strings command{"/bin/sh", "-c", R"(cd "$0" && exec env "$@")", config.working_folder};
      for (const auto& [name, value] : layout.variables)
        command.push_back(text("{}={}", name, value));
      if (trace) command.emplace_back("LD_TRACE_LOADED_OBJECTS=1");
      append(command, {layout.program, layout.opened});
      return run(command);
    };
    Disk disk;
    LinkMap map(disk, config, layout.variables, layout.program);
    const ChildResult trace = really(true);
    const auto at_start = picks_of(map);
    ASSERT_EQ(at_start.has_value(), trace.succeeded()) << trace.output;
    if (!at_start) continue;
    ASSERT_EQ(*at_start, picks_in_trace(trace.output, disk, config.working_folder)) << trace.output;
    if (!at_start->missing.empty()) continue;

    ++started;
    map.open(layout.opened, {});
    const ChildResult after = really(false);
    const auto after_open = picks_of(map);
    ASSERT_EQ(after_open && after_open->missing.empty(), after.succeeded()) << after.output;
    if (!after.succeeded()) continue;
    ASSERT_EQ(*after_open, picks_in_trace(after.output, disk, config.working_folder));
    for (const Load& load : map.loads()) {
      if (load.hit) routes.insert(load.hit->via);
    }
  }
  EXPECT_GT(started, layouts / 5);
  EXPECT_GE(routes.size(), 6U);
}

using SystemLoader = ProgramTest;

TEST_F(SystemLoader, AgreesOnEveryDynamicProgramInUsrBin) {
  Disk disk;
  Host host;
  const LoaderConfig config = probe_loader(disk, host);
  Strings programs;
  std::vector<ChildCommand> traces;
  for (const std::string& path : disk.glob("/usr/bin/*")) {
    const std::string& real_path = disk.info(path).real_path;
    if (!disk.binary(path).fault.empty() || disk.binary(path).interpreter != config.interpreter ||
        contains(programs, real_path))
      continue;
    programs.push_back(real_path);
    traces.push_back({{config.interpreter, real_path}, {{"LD_TRACE_LOADED_OBJECTS", "1"}}});
  }
  ASSERT_GT(programs.size(), 50U);
  RecordProperty("programs", static_cast<int>(programs.size()));
  const auto results = run_children(traces, std::chrono::minutes(1));
  variables.erase("CUDAVET_ISOLATED");
  Strings arguments{"audit", "--no-load", "--no-gpu"};
  append(arguments, programs);
  const Json environments = report(arguments).json["environments"];
  for (std::size_t i = 0; i < programs.size(); ++i) {
    Picks packages;
    for (const Json& load : environments.at(i)["loads"]) {
      if (load["opened_at_run_time"] == true) break;
      if (load["path"].is_null()) {
        packages.missing.insert(load["needed"].get<std::string>());
      } else if (!is_loader(load["path"])) {
        packages.paths.push_back(load["real_path"]);
      }
    }
    EXPECT_EQ(packages, picks_in_trace(results[i].output, disk, "/")) << programs[i];
  }
}

// The real loader runs in the same root, under chroot.
TEST_F(SystemLoader, ReadsEachFormatOfTheCacheInASysroot) {
  if (::geteuid() != 0 || ::access("/sbin/ldconfig", X_OK) != 0)
    GTEST_SKIP() << "needs root and ldconfig";
  Disk disk;
  Host host;
  const LoaderConfig config = probe_loader(disk, host);
  box.copy(config.interpreter, "root" + config.interpreter);
  const std::string libc = path_join(config.default_folders.front(), "libc.so.6");
  box.copy(libc, "root" + libc);
  const std::string library = box.library("root/opt/first/libx.so.1", "libx.so.1", "int x;");
  box.copy(library, "root/opt/second/libx.so.1");
  box.copy(library, "root/opt/second/glibc-hwcaps/x86-64-v2/libx.so.1");
  box.program("root/program", "int main(void) { return 0; }", {library});
  box.write("root/etc/ld.so.conf", "/opt/first\n/opt/second\n");
  variables.erase("CUDAVET_ISOLATED");
  for (const std::string format : {"new", "compat", "old"}) {
    ASSERT_EQ(shell("/sbin/ldconfig -r root -c " + format).status, 0);
    const Strings trace = words(
        shell("/usr/sbin/chroot root " + config.interpreter + " --list /program | grep libx").out);
    const Json load = report(words("audit --sysroot root /program")).json["loads"][0];
    EXPECT_EQ(load["path"], trace.at(2)) << format;
    EXPECT_EQ(load["via"], "cache") << format;
  }
}

}  // namespace
}  // namespace cudavet::test
