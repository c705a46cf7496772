// Versions, specifiers, markers and requirements, as PEP 440 and PEP 508 define them.

#include <gmock/gmock.h>

#include "resolver/model/requirement.h"

namespace cudavet::test {
namespace {

PackageVersion version(const std::string& spelling) {
  return PackageVersion::parse(spelling).value();
}
Specifier specifier(const std::string& spelling) { return Specifier::parse(spelling).value(); }

TEST(PackageVersion, OrdersItsSuffixes) {
  const Strings rising = words(
      "1.0.dev1 1.0a1.dev2 1.0a1 1.0b2 1.0b2.post3 1.0rc1 1.0 1.0+cu118 1.0+cu121 1.0.post1.dev1 "
      "1.0.post1 1.0.1 1.9 1.10 1!0.1");
  for (std::size_t i = 1; i < rising.size(); ++i)
    EXPECT_TRUE(version(rising[i - 1]) < version(rising[i])) << rising[i];
  EXPECT_TRUE(version("V1.0-RC-1") == version("1.0.0c1"));
  EXPECT_TRUE(version("1.0-2") == version("1.0.rev2"));
  EXPECT_EQ(version("0.4.7+CUDA11_cudnn86").local(), "cuda11.cudnn86");
  for (const char* bad : {"", "x", "1.0+", "1.0+a..b", "1.0 2", "1..0", "1.0x", "!1"})
    EXPECT_FALSE(PackageVersion::parse(bad)) << bad;
}

TEST(Specifier, HoldsWhatPipWouldTake) {
  const std::vector<std::array<const char*, 3>> cases{
      {"==2.4", "2.4.0 2.4.0+cu121", "2.4.1 2.4.0.post1 2.4.0rc1"},
      {"==2.4.0+cu121", "2.4.0+cu121", "2.4.0 2.4.0+cu118"},
      {"==2.4.*", "2.4 2.4.1 2.4.0rc1", "2.40 2.5"},
      {"~=2.4.1", "2.4.1 2.4.9", "2.4.0 2.5.0"},
      {"~=2.4", "2.4 2.9", "2.3 3.0"},
      {"<=2.4", "2.4.0+cu121", "2.4.1"},
      {"<2.4", "2.3.9", "2.4.0rc1 2.4"},
      {">2.4", "2.4.1", "2.4.post1 2.4+cu121"},
      {" >= 2.15 , < 2.19, != 2.16.*", "2.15 2.18.1", "2.16.2 2.19"},
      {"===2.4.0", "2.4.0", "2.4 2.4.0+cpu"}};
  for (const auto& [clauses, held, refused] : cases) {
    for (const std::string& one : words(held))
      EXPECT_TRUE(specifier(clauses).contains(version(one))) << clauses << " " << one;
    for (const std::string& one : words(refused))
      EXPECT_FALSE(specifier(clauses).contains(version(one))) << clauses << " " << one;
  }
  for (const char* bad : {"2.4", "=2.4", ">=2.*", "~=2", ">=2.4+cu121", "==", "==2.4,,<3"})
    EXPECT_FALSE(Specifier::parse(bad)) << bad;
}

TEST(Specifier, KnowsWhenNothingCanSatisfyIt) {
  for (const char* one : {"", "<2", ">1,<1.1", ">=1,!=1.*", "~=0.3.1,>=0.2", "==9.1.0.70,>=9.1",
                          "==1+cu1,==1", ">=1,!=1,<2"})
    EXPECT_TRUE(specifier(one).is_satisfiable()) << one;
  for (const char* one :
       {">=2,<2", "==9.1.0.70,>=9.3", "~=0.3.1,>=0.5", "==1+cu1,==1+cu2", "==1.*,!=1.*"})
    EXPECT_FALSE(specifier(one).is_satisfiable()) << one;
}

TEST(Marker, IsUnknownOnlyWhereItTurnsOnWhatIsNotKnown) {
  const MarkerFacts known{"linux-x86_64", Version{3, 10}, {"and-cuda"}};
  const MarkerFacts no_python{"windows-x86_64", {}, {}};
  EXPECT_EQ(evaluate_marker("python_version > '3.9' and 'linux' in sys_platform", known),
            Truth::yes);
  EXPECT_EQ(
      evaluate_marker("extra == \"and_cuda\" and (os.name == 'nt' or platform_machine != 'x86_64')",
                      known),
      Truth::no);
  EXPECT_EQ(evaluate_marker("'and-cuda' not in extra", known), Truth::no);
  EXPECT_EQ(evaluate_marker("'and-cuda' in extra", known), Truth::yes);
  EXPECT_EQ(evaluate_marker("python_version < '3.9'", no_python), Truth::unknown);
  EXPECT_EQ(evaluate_marker("python_version < '3.9' or platform_system == 'Windows'", no_python),
            Truth::yes);
  EXPECT_EQ(
      evaluate_marker("python_version < '3.9' and sys_platform not in 'win32 cygwin'", no_python),
      Truth::no);
  for (const std::string& bad : Strings{"python_version", "pyton_version < '3'", "(os_name == 'a'",
                                        "os_name == 'a", std::string(100'000, '(')})
    EXPECT_FALSE(evaluate_marker(bad, known)) << bad.substr(0, 40);
}

TEST(Requirement, IsReadInEachOfItsForms) {
  const Requirement full =
      Requirement::parse(" JAX_lib [CUDA12_pip, x] (>= 0.4, <1) ; os_name == 'nt' ").value();
  EXPECT_EQ(full.spelling(), "jax-lib[cuda12-pip,x]>=0.4,<1");
  EXPECT_EQ(full.marker, "os_name == 'nt'");
  EXPECT_EQ(Requirement::parse("a @ https://example.org/a;b.whl ; os_name == 'nt'").value().url,
            "https://example.org/a;b.whl");
  for (const char* bad : {"", "-a", "a[", "a[$(x)]", "a 1.0", "a @"})
    EXPECT_FALSE(Requirement::parse(bad)) << bad;
}

}  // namespace
}  // namespace cudavet::test
