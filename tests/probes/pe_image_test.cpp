#include "probes/binaries/pe_image.h"

#include <gmock/gmock.h>

#include <cstring>

#include "probes/installs/library_facts.h"
#include "resolver/knowledge/storage.h"
#include "resolver/model/variables.h"
#include "resolver/util/paths.h"
#include "tests/support/mingw.h"

namespace cudavet::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

class Pe : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_mingw()) GTEST_SKIP() << "needs MinGW";
    const std::string helper = make_pe(box, "Helper.dll", "int help(void) { return 1; }");
    make_pe(
        box, "user.dll",
        "int help(void); int apple(void) { return help(); } const char zebra[4] = {1, 2, 3, 0};",
        {helper, version_resource(box, "9.1.0.70", "A library, Version 12.4.1")});
    whole = box.read("user.dll");
  }

  std::uint32_t number_at(std::size_t offset) const {
    std::uint32_t number = 0;
    std::memcpy(&number, &whole.at(offset), sizeof number);
    return number;
  }

  Sandbox box;
  std::string whole;
};

TEST_F(Pe, ImportsExportsAndTheVersionAreRead) {
  PeImage image(whole, "User.DLL");
  EXPECT_EQ(image.info().fault, "");
  EXPECT_EQ(image.info().soname, "user.dll");
  EXPECT_FALSE(image.info().is_program);
  EXPECT_THAT(image.info().needed, Contains("helper.dll"));
  const SymbolTable& symbols = image.symbols();
  EXPECT_TRUE(any(symbols.imports, [](const Symbol& one) {
    return one.name == "help" && one.version == "helper.dll";
  }));
  EXPECT_TRUE(symbols.find({.name = "apple", .version = "user.dll"}));
  EXPECT_FALSE(symbols.find({.name = "apple", .version = "other.dll"}));
  EXPECT_FALSE(symbols.find({.name = "mango"}));
  EXPECT_EQ(image.bytes_at(symbols.find({.name = "zebra"}).value_or(0), 3), "\1\2\3");
  EXPECT_EQ(image.property("FileVersion"), "9.1.0.70");
  EXPECT_EQ(image.property("FileDescription"), "A library, Version 12.4.1");
  EXPECT_EQ(image.property("CompanyName"), "");
}

// GNU's linker does not fill in their directory, so it is pointed at a table of the test's own.
TEST_F(Pe, DelayImportsAreKeptApart) {
  make_pe(box, "late.dll",
          R"(const char name[] = "ZlibWapi.dll"; const unsigned table[16] = {1, 0x11223344};)");
  whole = box.read("late.dll");
  const auto address_of = [&](const char* name) {
    return static_cast<std::uint32_t>(
        PeImage(whole, "late.dll").symbols().find({.name = name}).value_or(0));
  };
  const std::uint32_t name = address_of("name");
  const std::uint32_t table = address_of("table");
  std::memcpy(&whole.at(whole.find("\x44\x33\x22\x11")), &name, sizeof name);
  std::memcpy(&whole.at(number_at(0x3c) + 24 + 112 + 13 * 8), &table, sizeof table);
  const PeImage image(whole, "late.dll");
  EXPECT_THAT(image.info().delayed, ElementsAre("zlibwapi.dll"));
  EXPECT_THAT(image.info().needed, testing::Not(Contains("zlibwapi.dll")));
}

TEST_F(Pe, AFileThatIsCutShortHasAFault) {
  for (std::size_t size = 0; size < 8192; size += 13)
    EXPECT_NE(PeImage(std::string_view(whole).substr(0, size), "cut.dll").info().fault, "") << size;
}

TEST(DllNames, LeadToTheLibraryAndTheDriver) {
  const KnowledgeBase kb = built_in_knowledge_base();
  for (const auto& [name, stem] : Variables{{"cublasLt64_12.dll", "libcublasLt"},
                                            {"CUDNN_OPS_INFER64_8.DLL", "libcudnn_ops_infer"},
                                            {"nvJitLink_120_0.dll", "libnvJitLink"},
                                            {"nvcuda.dll", "libcuda"},
                                            {"nvml.dll", "libnvidia-ml"},
                                            {"nvrtc64_120_0.alt.dll", ""},
                                            {"nvrtc-builtins64_129.dll", ""},
                                            {"cuda.dll", ""},
                                            {"cudnn64_9.lib", ""}})
    EXPECT_EQ(stem_of_dll(kb, name), stem) << name;
  EXPECT_EQ(version_in_dll_name(kb, "cudart", "cudart64_101.dll"), Version({10, 1}));
  EXPECT_EQ(version_in_dll_name(kb, "cudart", "cudart64_110.dll").value_or(Version()).str(), "11");
  EXPECT_EQ(nvidia_driver_version("31.0.15.7652").value_or(Version()).str(), "576.52");
  EXPECT_EQ(nvidia_driver_version("32.0.15.6094").value_or(Version()).str(), "560.94");
  EXPECT_EQ(nvidia_driver_version("10.0.19041"), std::nullopt);
}

TEST(WindowsPaths, AreReadAsWindowsReadsThem) {
  EXPECT_EQ(path_join(R"(C:\a b)", "bin/x64"), R"(C:\a b\bin\x64)");
  EXPECT_EQ(parent_of(R"(C:\a)"), R"(C:\)");
  EXPECT_EQ(parent_of(R"(C:\)"), ".");
  EXPECT_EQ(name_of(R"(\\server\share\a.dll)"), "a.dll");
  EXPECT_EQ(name_of(R"(/opt/a\b)"), R"(a\b)");
  EXPECT_THAT(path_entries({{"PATH", R"(C:\a;;"D:\b c";)"}}, "PATH"),
              ElementsAre(R"(C:\a)", R"(D:\b c)"));
  EXPECT_THAT(path_entries({{"PATH", "x:/bin"}}, "PATH"), ElementsAre("x", "/bin"));
}

}  // namespace
}  // namespace cudavet::test
