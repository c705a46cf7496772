#include "resolver/util/format.h"
#include "tests/support/mirror.h"

namespace cudavet::test {
namespace {

using testing::AllOf;
using testing::AnyOf;

// Strikes at the STRIKE-th change to the disk: it kills the command, or makes the call fail. The
// file "struck" says that it got so far.
constexpr const char* kSaboteur = R"(#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
extern int getpid(void), getppid(void);
static int count, command;
__attribute__((constructor)) static void start(void) { command = getpid(); }
static int strikes(void) {
  if (__sync_add_and_fetch(&count, 1) != atoi(getenv("STRIKE"))) return 0;
  creat("struck", 0600);
  if (getenv("FULL")) return errno = ENOSPC, 1;
  kill(command, SIGKILL);
  if (getenv("ALL")) raise(SIGKILL);
  return 0;
}
#define WRAP(name, unless) long wrap_##name(long a, long b, long c) __asm__(#name); \
  long wrap_##name(long a, long b, long c) { \
    return !(unless) && strikes() ? -1 : ((long (*)(long, long, long))dlsym(RTLD_NEXT, #name))(a, b, c); }
WRAP(write, (int)a < 3) WRAP(mkdir, 0) WRAP(symlink, 0) WRAP(rename, 0) WRAP(unlink, getenv("FULL")) WRAP(rmdir, getenv("FULL"))
)";

class InstallFaults : public MirrorTest {
 protected:
  void SetUp() override {
    MirrorTest::SetUp();
    if (!IsSkipped()) publish_usual();
  }

  Outcome fetch(const std::string& faults) {
    if (address.empty()) address = serve();
    box.write(runtime + ".faults", faults);
    return install("cuda==12.4 --mirror " + address);
  }

  // Strikes at each step in turn, each time on what `setup` leaves.
  void strike_everywhere(const std::string& how, const std::string& setup,
                         const std::string& arguments) {
    const std::string saboteur = box.library("saboteur.so", "", kSaboteur);
    const std::string command = text("{} install --no-probe --prefix opt/cuda --mirror {} {}",
                                     CUDAVET_PROGRAM, serve(), arguments);
    shell(setup + "\nmkdir -p opt start; cp -a opt start/");
    const std::string before = tree("opt/cuda");
    ASSERT_EQ(shell(command).status, 0);
    const std::string after = tree("opt/cuda");
    int step = 1;
    for (;; ++step) {
      SCOPED_TRACE(step);
      // Where the command alone is killed, the process that moves the files in ends its work.
      const Outcome struck =
          shell(text("rm -rf opt home/.cache struck; cp -a start/opt .\n"
                     "STRIKE={} {} LD_PRELOAD={} {} | cat; exit ${{PIPESTATUS[0]}}",
                     step, how, saboteur, command));
      if (shell("test -e struck").status != 0) break;
      if (!has(how, "ALL")) {
        ASSERT_THAT(tree("opt/cuda"), AnyOf(before, after)) << struck.err;
      }
      if (has(how, "FULL")) {
        ASSERT_EQ(struck.status, tree("opt/cuda") == after ? 0 : 2) << struck.err;
        ASSERT_THAT(struck.err, Not(HasSubstr("internal error")));
      }
      const Outcome again = shell(command);
      ASSERT_EQ(again.status, 0) << again.err;
      ASSERT_EQ(tree("opt/cuda"), after);
      ASSERT_EQ(shell("ls -A opt").out, "cuda\n");
    }
    EXPECT_GT(step, 20);
  }

  static std::string toolkit_first() {
    return text("{} install cuda==12.4 --no-probe --prefix opt/cuda --mirror mirror",
                CUDAVET_PROGRAM);
  }

  std::string address;
};

TEST_F(InstallFaults, ResumesAfterADroppedConnection) {
  const Outcome outcome = fetch("drop drop");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("plain HTTP"));
  EXPECT_THAT(requests_for(runtime),
              ElementsAre("whole", StartsWith("bytes="), StartsWith("bytes=")));
}

TEST_F(InstallFaults, StartsAgainWhereRangesAreIgnored) {
  EXPECT_THAT(fetch("drop no-ranges").err, Not(HasSubstr("checksum is wrong")));
  EXPECT_THAT(tree("opt/cuda"), HasSubstr("libcudart"));
  EXPECT_EQ(requests_for(runtime).size(), 2U);
}

TEST_F(InstallFaults, WaitsOutABusyServerButNotForEver) {
  EXPECT_THAT(fetch("503 503 503 503 503 503").err,
              AllOf(HasSubstr("cannot download"), HasSubstr("503")));
  EXPECT_EQ(tree("opt"), "");
  box.write("mirror/cuda/redist/redistrib_12.4.1.json.faults", "503");
  EXPECT_EQ(fetch("503 429").status, 0);
}

TEST_F(InstallFaults, TriesAWrongChecksumOnceMore) {
  const Outcome twice = fetch("corrupt corrupt corrupt");
  EXPECT_EQ(twice.status, 2);
  EXPECT_THAT(twice.err, HasSubstr("wrong SHA-256"));
  EXPECT_EQ(std::pair(requests_for(runtime).size(), tree("opt")),
            std::pair(std::size_t{2}, std::string()));
  EXPECT_EQ(fetch("corrupt").status, 0);
}

TEST_F(InstallFaults, KeepsManifestsAndArchivesAndDistrustsThem) {
  ASSERT_EQ(fetch("").status, 0);
  const std::string installed = tree("opt");
  shell("rm -r opt mirror/requests");
  EXPECT_EQ(fetch("").status, 0);
  EXPECT_EQ(box.read("mirror/requests"), "");
  shell("rm -r opt; for f in home/.cache/cudavet/*/*; do echo damage >>$f; done");
  EXPECT_EQ(fetch("").status, 0);
  EXPECT_EQ(tree("opt"), installed);
}

TEST_F(InstallFaults, VerifiesTlsAndNeverFollowsItDown) {
  if (shell(
          "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj "
          "/CN=mirror "
          "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out ca.pem && cat ca.pem >>key.pem")
          .status != 0)
    GTEST_SKIP() << "needs openssl";
  address = serve("key.pem");
  EXPECT_THAT(fetch("").err, AllOf(HasSubstr("cannot download"), HasSubstr("SSL_CERT_FILE")));
  variables["SSL_CERT_FILE"] = box.path("ca.pem");
  for (const std::string& elsewhere :
       {"http" + address.substr(5) + "/x", "file://" + box.path(runtime)})
    EXPECT_THAT(fetch(elsewhere).err, HasSubstr("insecure or unsupported"));
  variables.erase("SSL_CERT_FILE");
  variables["REQUESTS_CA_BUNDLE"] = box.folder("authorities");
  shell("cp ca.pem authorities && openssl rehash authorities");
  const Outcome outcome = fetch("");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, Not(HasSubstr("plain HTTP")));
}

TEST_F(InstallFaults, GoesThroughAProxyAndShowsNoPassword) {
  variables["HTTP_PROXY"] = serve();
  const Outcome outcome = install("cuda==12.4 --json --mirror http://me:secret@mirror.invalid");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out + outcome.err + box.read("opt/cuda/.cudavet-install.json"),
              Not(HasSubstr("secret")));
}

TEST_F(InstallFaults, AProxyThatRefusesAPasswordIsAskedOnce) {
  variables["https_proxy"] = replace_all(serve(), "://", "://me:wrong@");
  const Outcome outcome = install("cuda==12.4 --mirror https://mirror.invalid");
  EXPECT_THAT(outcome.err, HasSubstr("407: it wants a user and a password"));
  EXPECT_EQ(box.read("mirror/requests"), "proxy whole\n");
}

TEST_F(InstallFaults, ARefusalIsNotCalledAMissingFile) {
  box.write("mirror/cuda/redist/redistrib_12.4.1.json.faults", "403");
  EXPECT_THAT(install("cuda==12.4 --mirror " + serve()).err,
              AllOf(HasSubstr("403: access is refused"), Not(HasSubstr("not there"))));
}

TEST_F(InstallFaults, NeedsLibcurlOnlyToDownload) {
  box.library("broken/libcurl.so.4", "libcurl.so.4", "int nothing;");
  variables["LD_LIBRARY_PATH"] = box.path("broken");
  EXPECT_THAT(fetch("").err, HasSubstr("needs libcurl"));
  EXPECT_EQ(install("cuda==12.4").status, 0);
}

TEST_F(InstallFaults, AnInterruptionLeavesNothingAndTheNextRunResumes) {
  address = serve();
  box.write(runtime + ".faults", "stall");
  const Outcome outcome = shell(text(
      "{} install cuda==12.4 --only cudart --no-probe --prefix opt/cuda --mirror {} &\n"
      "until [[ -n $(find home -name '*.part' -size +0) ]]; do sleep 0.02; done; kill $!; wait $!",
      CUDAVET_PROGRAM, address));
  EXPECT_EQ(std::pair(outcome.status, tree("opt")), std::pair(143, std::string()));
  EXPECT_EQ(fetch("").status, 0);
  EXPECT_THAT(requests_for(runtime), ElementsAre("whole", StartsWith("bytes=")));
}

TEST_F(InstallFaults, ManyAtOnceShareOnePrefixAndOneCache) {
  const std::string start =
      text("{} install --no-probe --mirror {} --cuda 12", CUDAVET_PROGRAM, serve());
  const Outcome outcome =
      shell(text("for i in 1 2 3; do for what in cuda==12.4 cudnn==9.1; do\n"
                 "  ({0} $what --prefix opt/cuda >/dev/null || echo failed) &\n"
                 "  ({0} $what --prefix own/$i >/dev/null || echo failed) &\n"
                 "done; done; wait",
                 start));
  EXPECT_EQ(outcome.out, "") << outcome.err;
  EXPECT_THAT(requests_for(runtime), ElementsAre("whole"));
  EXPECT_THAT(install("cuda==12.4 cudnn==9.1").out, StartsWith("Already installed"));
  EXPECT_EQ(cudavet(words("uninstall --prefix opt/cuda")).status, 0);
  EXPECT_EQ(shell("ls -A opt").out, "");
}

TEST_F(InstallFaults, AKillAtAnyStepLeavesANewPrefixWholeOrAbsent) {
  strike_everywhere("", "", "cuda==12.4");
}

TEST_F(InstallFaults, AKillAtAnyStepLeavesAnAdditionWholeOrAbsent) {
  strike_everywhere("", toolkit_first(), "cudnn==9.1");
}

TEST_F(InstallFaults, TheNextRunFinishesAfterAKillOfEveryProcess) {
  strike_everywhere("ALL=1", toolkit_first(), "cudnn==9.1");
}

TEST_F(InstallFaults, AFullDiskAtAnyStepLeavesItWholeOrAbsent) {
  strike_everywhere("FULL=1", toolkit_first(), "cudnn==9.1");
}

}  // namespace
}  // namespace cudavet::test
