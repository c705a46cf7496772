#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <random>

#include "probes/binaries/image.h"
#include "probes/disk/answer_cache.h"
#include "probes/disk/disk.h"
#include "probes/installs/installs.h"
#include "tests/support/sandbox.h"

namespace cudavet::test {
namespace {

using ::testing::HasSubstr;

TEST(Disk, KeepsSymlinksInsideTheSysroot) {
  const Sandbox box;
  box.write("root/etc/passwd", "inside");
  box.link("root/absolute", "/etc/passwd");
  box.link("root/climbing", "../../../../../../etc/passwd");
  box.link("root/outside", box.write("secret", "outside"));
  Disk disk(box.path("root"));
  EXPECT_EQ(disk.read("/absolute"), "inside");
  EXPECT_EQ(disk.read("/climbing"), "inside");
  EXPECT_EQ(disk.read("/../secret"), std::nullopt);
  EXPECT_EQ(disk.read("/outside"), std::nullopt);
}

TEST(Disk, NeitherLoopsNorWaitsOnAPipe) {
  const Sandbox box;
  box.link("a", "b");
  box.link("b", "a");
  ::mkfifo(box.path("pipe").c_str(), 0644);
  Disk disk;
  EXPECT_EQ(disk.info(box.path("a/x")).kind, FileKind::loop);
  EXPECT_EQ(disk.read(box.path("pipe")), std::nullopt);
  EXPECT_EQ(disk.binary(box.path("pipe")).fault, "it is not a regular file");
}

TEST(Elf, ReadsWhatTheLoaderReads) {
  const Sandbox box;
  const std::string needed = box.library("libb.so", "libb.so.2", "int b(void) { return 1; }");
  const std::string path =
      box.library("liba.so", "liba.so.1", "int b(void); int a(void) { return b(); }",
                  {needed, "-Wl,--disable-new-dtags,-rpath,$ORIGIN/x"});
  Disk disk;
  const BinaryInfo& info = disk.binary(path);
  EXPECT_EQ(info.soname, "liba.so.1");
  EXPECT_EQ(info.needed.front(), "libb.so.2");
  EXPECT_THAT(info.rpath.value_or(""), HasSubstr("$ORIGIN/x"));
  EXPECT_TRUE(disk.symbols(path).find({.name = "a"}));
  EXPECT_FALSE(disk.symbols(path).find({.name = "b"}));
  EXPECT_TRUE(any(disk.symbols(path).imports, [](const Symbol& s) { return s.name == "b"; }));
}

TEST(Elf, ReportsCutFilesAndSurvivesScrambledOnes) {
  const Sandbox box;
  box.library("whole.so", "whole.so", "int puts(const char*); int a(void) { return puts(\"\"); }");
  const std::string whole = box.read("whole.so");
  for (const std::size_t size : {0U, 3U, 40U, 64U, 200U, 4096U}) {
    EXPECT_NE(open_image(box.write("cut.so", whole.substr(0, size)))->info().fault, "") << size;
  }
  std::mt19937 random(1);
  int still_readable = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string bytes = whole;
    for (int i = 0; i < 12; ++i) {
      const std::size_t at = random() % 2000;
      bytes[i % 2 == 0 ? at : bytes.size() - 1 - at] = static_cast<char>(random());
    }
    const auto opened = open_image(box.write("scrambled.so", bytes));
    Image& image = *opened;
    still_readable +=
        image.symbols().find({.name = "a"}) && !image.section(".text").empty() ? 1 : 0;
  }
  EXPECT_GT(still_readable, 100);
}

TEST(Children, ReportEachWayOfEndingAndCapTheirOutput) {
  using End = ChildResult::End;
  const auto shell = [](const char* script) {
    return ChildCommand{{"/bin/sh", "-c", script}, {{"PATH", "/usr/bin:/bin"}}};
  };
  const auto results = run_children({shell("echo answer >&3; echo noise; exit 4"),
                                     shell("kill -SEGV $$"),
                                     shell("sleep 600"),
                                     shell("yes"),
                                     {{"/no/such/program"}, {}}},
                                    std::chrono::seconds(2));
  EXPECT_EQ(results[0].answer + results[0].output + results[0].describe_end(),
            "answer\nnoise\nit exited with status 4");
  EXPECT_EQ(std::pair(results[1].end, results[1].code), std::pair(End::signalled, SIGSEGV));
  EXPECT_EQ(results[2].end, End::timed_out);
  EXPECT_EQ(results[3].output.size(), 256U * 1024);
  EXPECT_EQ(results[4].end, End::not_started);
}

TEST(Trust, RefusesWhatOthersCanReplace) {
  const Sandbox box;
  const std::string open_file = box.write("a/lib.so", "", 0666);
  const std::string in_open = box.write("open/deep/lib.so", "");
  const std::string in_sticky = box.write("sticky/lib.so", "");
  const std::string linked = box.link("open/link.so", in_sticky);
  ::chmod(box.path("open").c_str(), 0777);
  ::chmod(box.path("sticky").c_str(), 01777);
  Disk disk;
  const Trust trust(disk, 1000, {});
  EXPECT_THAT(trust.objection(open_file).value_or(""), HasSubstr("any user can write"));
  EXPECT_TRUE(trust.objection(in_open));
  EXPECT_TRUE(trust.objection(linked));
  EXPECT_FALSE(trust.objection(in_sticky));
  EXPECT_FALSE(Trust(disk, 1000, {box.path("open")}).objection(in_open));
}

TEST(AnswerCache, MissesOnAnotherStateOrADamagedFile) {
  const Sandbox box;
  const AnswerCache cache({{"HOME", box.root()}});
  cache.store("subject", "state", "answer");
  EXPECT_EQ(cache.find("subject", "state"), "answer");
  EXPECT_EQ(cache.find("subject", "other"), std::nullopt);
  const std::string name = ".cache/cudavet/" + Disk().names_in(box.path(".cache/cudavet"))->at(0);
  box.write(name, replace_all(box.read(name), "answer", "answex"));
  EXPECT_EQ(cache.find("subject", "state"), std::nullopt);
}

TEST(Headers, MacrosAreReadInTheFormsThatNvidiaWrites) {
  EXPECT_EQ(macro_value("/* A_MAJOR 1 */\n#define A_MAJOR_X 2\n  #  define A_MAJOR\t7 // why\r\n",
                        "A_MAJOR"),
            7);
  EXPECT_EQ(macro_value("#define B_ENTERPRISE 10\n#define B B_ENTERPRISE //!< text\n", "B"), 10);
  EXPECT_EQ(macro_value("#define C (A * 1000 + B)\n", "C"), std::nullopt);
}

TEST(Compilers, BannersGiveFamilyAndVersion) {
  const auto read = [](const char* banner) {
    const auto compiler = compiler_from_banner("cc", banner);
    return compiler ? compiler->family + " " + compiler->version.str() : "none";
  };
  EXPECT_EQ(read("gcc (Debian 12.2.0-14) 12.2.0\n"), "gcc 12.2.0");
  EXPECT_EQ(read("gcc (GCC) 4.8.5 20150623 (Red Hat 4.8.5-44)\n"), "gcc 4.8.5");
  EXPECT_EQ(read("Ubuntu clang version 18.1.3 (1ubuntu1)\n"), "clang 18.1.3");
  EXPECT_EQ(read("sh: not found"), "none");
  EXPECT_EQ(read("false (GNU coreutils) 9.1\n"), "none");
  EXPECT_EQ(read("icpc (ICC) 19.1.3.304 20200925\n"), "none");
  EXPECT_EQ(read("x86_64-conda-linux-gnu-c++ (conda-forge gcc 13.3.0-2) 13.3.0\n"), "gcc 13.3.0");
}

}  // namespace
}  // namespace cudavet::test
