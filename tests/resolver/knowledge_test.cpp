#include "tests/support/knowledge.h"

#include <gmock/gmock.h>

#include "resolver/knowledge/lookups.h"
#include "resolver/knowledge/storage.h"

namespace cudavet::test {
namespace {

using ::testing::HasSubstr;

std::string capabilities(const char* typed) {
  const auto gpu = gpu_from_text(kb(), typed);
  if (!gpu) return "unknown";
  Strings all;
  for (const Version& capability : gpu->capabilities) all.push_back(capability.str());
  std::sort(all.begin(), all.end());
  return join(all, " ");
}

std::string faults(const std::string& yaml) {
  KnowledgeBase copy = kb();
  return join(read_layer({{"mine.yaml", yaml}}, copy), "\n");
}

TEST(GpuNames, AreReadAsPeopleTypeThem) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"3090", "8.6"},
      {"rtx3090", "8.6"},
      {"1080ti", "6.1"},
      {"GTX-1080 Ti", "6.1"},
      {"gtx 2080ti", "7.5"},
      {"NVIDIA GeForce RTX 4090 Laptop GPU", "8.9"},
      {"GeForce GTX 1060 6GB", "6.1"},
      {"v100", "7.0"},
      {"Tesla A100", "8.0"},
      {"A100-SXM4-80GB", "8.0"},
      {"A10", "8.6"},
      {"a10g", "8.6"},
      {"T4", "7.5"},
      {"k80", "3.7"},
      {"K40", "3.5"},
      {"L40S", "8.9"},
      {"H100 SXM", "9.0"},
      {"H200", "9.0"},
      {"B200", "10.0"},
      {"B300", "10.3"},
      {"GB10", "12.1"},
      {"GeForce GTX TITAN X", "5.2"},
      {"NVIDIA TITAN X (Pascal)", "6.1"},
      {"titan xp", "6.1"},
      {"GTX Titan", "3.5"},
      {"Titan V", "7.0"},
      {"Titan RTX", "7.5"},
      {"Quadro RTX 6000", "7.5"},
      {"RTX A6000", "8.6"},
      {"RTX 6000 Ada", "8.9"},
      {"RTX PRO 6000", "12.0"},
      {"Quadro K2200", "5.0"},
      {"RTX 2050", "8.6"},
      {"MX550", "7.5"},
      {"P100", "6.0"},
      {"Orin Nano", "8.7"},
      {"sm_86", "8.6"},
      {"sm_90a", "9.0"},
      {"sm_120", "12.0"},
      {"8.9", "8.9"},
      {"Titan X (Maxwell)", "5.2"},
      {"3060m", "8.6"},
      {"v100-32gb", "7.0"},
      {"4070S", "8.9"},
      {"10de:2204", "8.6"},
      {"NVIDIA Corporation TU104GL [Tesla T4] (rev a1)", "7.5"},
      {"MSI RTX 4090 Gaming X Trio", "8.9"},
      {"PNY RTX 6000 Ada Retail", "8.9"},
      {"Quadro RTX 6000 Passive", "7.5"},
      {"RTX 5000 Zuse Generation", "unknown"},
      {"RTX 6000 Zuse", "unknown"},
      {"NVIDIA RTX PRO 6000 Zuse Workstation Edition", "unknown"},
      {"RTX 9090", "unknown"},
      {"GeForce", "unknown"},
      {"", "unknown"}};
  for (const auto& [typed, expected] : cases) EXPECT_EQ(capabilities(typed), expected) << typed;
}

TEST(GpuNames, MayBeAmbiguous) {
  EXPECT_EQ(capabilities("Titan X"), "5.2 6.1");
  EXPECT_EQ(capabilities("Titan X Superclocked"), "5.2 6.1");
  EXPECT_EQ(capabilities("GT 730"), "2.1 3.0 3.5");
  EXPECT_EQ(capabilities("GTX 860M"), "3.0 5.0");
  EXPECT_THAT(capabilities("RTX 6000"), HasSubstr("7.5 8.9"));
}

TEST(GpuNames, MayBeSeveralInOneText) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"3090,5090", "8.6 12.0"},
      {"GTX 1080 Ti RTX 3090", "6.1 8.6"},
      {"A100 and H100", "8.0 9.0"},
      {"Tesla V100, Tesla T4 + L4", "7.0 7.5 8.9"},
      {"sm_80,sm_86,sm_90", "8.0 8.6 9.0"},
      {"8.0;9.0", "8.0 9.0"},
      {"NVIDIA GH200 480GB", "9.0"},
      {"NVIDIA A100-SXM4-40GB, 8.0", "8.0"},
      {"RTX 3090, 535.104", "8.6"},
      {"GV100GL [Tesla V100 SXM2 16GB]", "7.0"},
      {"GeForce MX 450", "7.5"}};
  for (const auto& [typed, wanted] : cases) {
    Strings found;
    for (const Gpu& gpu : gpus_from_text(kb(), typed)) found.push_back(gpu.capabilities[0].str());
    EXPECT_EQ(join(found, " "), wanted) << typed;
  }
}

TEST(GpuNames, EveryListedNameAndIdFindsItsOwnRow) {
  for (const GpuModel& model : kb().gpus) {
    EXPECT_TRUE(contains(gpus_named(kb(), "NVIDIA " + model.name), &model)) << model.name;
    EXPECT_EQ(gpus_from_text(kb(), model.name).size(), 1U) << model.name;
    for (const std::string& id : model.pci_ids) {
      EXPECT_EQ(gpu_from_pci_id(kb(), id)->capabilities, std::vector{model.compute_capability})
          << id;
    }
  }
}

TEST(KnowledgeBase, DecodesEachLibrarysIntegers) {
  EXPECT_EQ(kb().decode("cudnn", 5105)->str(), "5.1.5");
  EXPECT_EQ(kb().decode("cudnn", 8907)->str(), "8.9.7");
  EXPECT_EQ(kb().decode("cudnn", 91002)->str(), "9.10.2");
  EXPECT_EQ(kb().decode("cudnn", 100100)->str(), "10.1.0");
  EXPECT_EQ(kb().decode("cuda", 12090)->str(), "12.9");
  EXPECT_EQ(kb().decode("nccl", 2708)->str(), "2.7.8");
  EXPECT_EQ(kb().decode("nccl", 22809)->str(), "2.28.9");
  EXPECT_FALSE(kb().decode("cuda", 0));
}

TEST(KnowledgeBase, PutsWindowsDriversInTheirBranch) {
  EXPECT_EQ(kb().branch_of({528, 33})->branch.str(), "525");
  EXPECT_EQ(kb().branch_of({475, 14})->branch.str(), "470");
  EXPECT_EQ(kb().branch_of({900}), nullptr);
}

TEST(KnowledgeBase, HasAGccLimitAndADriverFloorForEveryToolkit) {
  for (const CudaSeries& series : kb().cuda_series) {
    EXPECT_TRUE(series.linux_floor && !series.targets.empty()) << series.version.str();
    EXPECT_TRUE(any(kb().host_compilers, [&](const HostCompiler& row) {
      return row.compiler == "gcc" && row.cuda.may_contain(series.version);
    })) << series.version.str();
  }
}

TEST(KnowledgeBase, SurvivesItsCompiledForm) {
  const std::string bytes = to_compiled_form(kb());
  const KnowledgeBase again = from_compiled_form(bytes);
  EXPECT_EQ(to_compiled_form(again), bytes);
  EXPECT_EQ(again.series_of({12, 4})->linux_floor->str(), "525.60.13");
}

TEST(Overlay, ReplacesByKeyAndReadsVersionsAsStrings) {
  KnowledgeBase copy = kb();
  EXPECT_EQ(read_layer({{"mine.yaml", R"(
sources: [{id: mine, title: Ours}]
cuda_series:
  - {version: 12.10, linux_floor: 600, source: mine}
  - {version: "12.4", linux_floor: "550.1", source: [mine]}
)"}},
                       copy),
            Strings());
  EXPECT_EQ(copy.cuda_series.size(), kb().cuda_series.size() + 1);
  EXPECT_EQ(copy.series_of({12, 10})->linux_floor->str(), "600");
  EXPECT_EQ(copy.series_of({12, 1})->linux_floor->str(), "525.60.13");
  EXPECT_EQ(copy.series_of({12, 4})->linux_floor->str(), "550.1");
}

TEST(Overlay, NamesTheFileAndLineOfEachKindOfFault) {
  const std::string head = "sources: [{id: mine, title: Ours}]\ncuda_series:\n";
  const std::vector<std::pair<std::string, const char*>> cases{
      {head + "  - {version: '14.0'}", "mine.yaml:3: this entry names no source"},
      {head + "  - {version: '14.0', source: mien}",
       "mine.yaml:3: source 'mien' is not in any 'sources' table. Did you mean 'mine'?"},
      {head + "  - version: '14.0'\n    linux_flor: '1'",
       "mine.yaml:4: 'cuda_series' has no key 'linux_flor'. Did you mean 'linux_floor'?"},
      {head + "  - source: mine\n    version: 14.x", "mine.yaml:4: 'version' must be a version"},
      {head + "  - {source: mine}", "mine.yaml:3: this entry of 'cuda_series' lacks 'version'"},
      {head + "  - {version: '14.0', version: '14.1'}", "mine.yaml:3: 'version' is given twice"},
      {head + "  - {version: '14.0'}\n  - {version: '14.0'}",
       "mine.yaml:4: '14.0' is already in 'cuda_series', at mine.yaml:3"},
      {head + "  - {version: [1", "mine.yaml:"},
      {"\ngpu: []", "mine.yaml:2: there is no table 'gpu'. Did you mean 'gpus'?"},
      {"format: 2", "mine.yaml:1: format '2' is not known"},
      {"- a list", "mine.yaml:1: 'the file' must hold key: value pairs"},
      {"gpus:\n  - {name: X, compute_capability: '4.0', class: consumer, source: cuda-notes}",
       "mine.yaml:2: compute capability 4.0"},
      {"conda_packages:\n  - {component: gcc, version: '1', specs: ['--file=/x'], source: "
       "cuda-notes}",
       "mine.yaml:2: 'specs' may hold only"},
      {"compiler_packages:\n  - {distro: debian12, gcc: '4', packages: [gcc-4], compiler: "
       "'/bin/$(id)', source: cuda-notes}",
       "mine.yaml:2: 'compiler' may hold only"},
      {std::string(100'000, '['), "mine.yaml:1: it is nested deeper than the limit"}};
  for (const auto& [yaml, expected] : cases) EXPECT_THAT(faults(yaml), HasSubstr(expected));
}

}  // namespace
}  // namespace cudavet::test
