#include <fstream>

#include "tests/support/program.h"

namespace cudavet::test {
namespace {

using Plan = ProgramTest;

const Strings kFoundingCase{
    "plan",     "caffe",  "--no-probe", "--os", "linux",   "--gpu", "GeForce GTX TITAN X",
    "--driver", "352.63", "--cuda",     "7.5",  "--cudnn", "5.0"};

TEST_F(Plan, TheCaffeCaseRanksCudnn4FirstAndOffersCuda8WithItsDriver) {
  const Report result = report(kFoundingCase);
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.errors(), ElementsAre("known-issue/caffe-cudnn5-cuda75"));
  ASSERT_THAT(result.fix_ids(), ElementsAre("pin-cudnn-4", "upgrade-cudnn-5.1.10",
                                            "upgrade-cuda-8-cudnn-5-driver-580"));
  EXPECT_THAT(result.changes(0), ElementsAre(StartsWith("cudnn=4.0"), "caffe=1.0", "build=null"));
  EXPECT_THAT(result.changes(2), ElementsAre("cuda=8.0", "cudnn=5.1.10", StartsWith("driver=580."),
                                             "caffe=1.0", "build=null"));
  const Json& fixes = result.json["fixes"];
  EXPECT_EQ(fixes[0]["title"], "Pin cuDNN 4");
  EXPECT_EQ(fixes[0]["confidence"], "reported");
  EXPECT_EQ(fixes[0]["resolves"], Json({"f1"}));
  EXPECT_EQ(fixes[2]["needs_admin"], true);
  EXPECT_EQ(fixes[2]["needs_reboot"], true);
}

TEST_F(Plan, KeepingTheDriverOrHavingNoRightsRemovesTheUpgrade) {
  for (const Strings& limit : {Strings{"--keep", "driver"}, Strings{"--no-admin"}}) {
    Strings arguments = kFoundingCase;
    append(arguments, limit);
    EXPECT_THAT(report(arguments).fix_ids(), ElementsAre("pin-cudnn-4", "upgrade-cudnn-5.1.10"));
  }
}

TEST_F(Plan, TheCaffeCaseComesFromData) {
  box.write("kb/mine.yaml", R"(
known_issues:
  - {id: caffe-cudnn5-cuda75, severity: error, when: {package: caffe, cuda: "9.0", cudnn: "7.0"}, message: Moved., source: cuda-notes}
)");
  Strings arguments = kFoundingCase;
  append(arguments, {"--kb", box.path("kb")});
  EXPECT_EQ(report(arguments).status, 0);
  EXPECT_EQ(plan("caffe --cuda 9.0 --cudnn 7.0.5 --kb kb").status, 1);
}

TEST_F(Plan, LabelledCombinationsGetTheirVerdict) {
  const Json rows =
      Json::parse(std::ifstream(CUDAVET_SOURCE "/tests/data/combinations.json"))["combinations"];
  ASSERT_GE(rows.size(), 152U);
  for (const Json& row : rows) {
    Strings arguments{"plan", "--no-probe"};
    for (const auto& fact : row["given"].items()) {
      if (fact.key() != "package")
        arguments.push_back(fact.key() == "python" ? "--python-version" : "--" + fact.key());
      append(arguments, fact.key() == "package" ? words(fact.value().get<std::string>())
                                                : Strings{fact.value()});
    }
    EXPECT_EQ(report(arguments).status, row["compatible"] == true ? 0 : 1) << row;
  }
}

TEST_F(Plan, EachCauseHasItsCodeAndItsCheapestFix) {
  const std::vector<std::array<const char*, 3>> cases{
      {"--gpu T4 --driver 470.82.01 --cuda 12.4", "driver-too-old/toolkit", "pin-cuda-11.8"},
      {"--gpu K80 --driver 535.104.05 --cuda 11.4", "gpu-too-old/driver", "go-driver-470"},
      {"--gpu 1080 --driver 580.95.05 --cuda 13.0", "gpu-too-old/toolkit", "pin-cuda-12.9"},
      {"--gpu 1080 --cuda 12.6 --cudnn 9.17.0", "gpu-too-old/cudnn", "pin-cudnn-9.10.2"},
      {"--gpu 5090 --driver 570.86.16 --cuda 12.4", "gpu-too-new/toolkit", "upgrade-cuda-12.9"},
      {"--gpu 5090 --driver 565.77", "driver-too-old/gpu", "upgrade-driver-620"},
      {"--cuda 11.8 --cudnn 9.11.0", "cudnn-cuda-mismatch/no-build", "pin-cudnn-9.10.2"},
      {"--cuda 12.9 --gcc 15", "compiler-unsupported/gcc", "compile-gcc-14"},
      {"--os windows --cuda 12.3 --msvc 1940", "compiler-unsupported/msvc",
       "compile-msvc-19.39-or-older"},
      {"--gpu 5090 --cudnn 7.3.0", "gpu-too-new/cudnn", "upgrade-cudnn-9"},
      {"--os linux --gpu 5090 --driver 570.86.15", "driver-too-old/gpu", "upgrade-driver-620"},
      {"caffe --gpu 1080 --cuda 12.4", "cudnn-version-mismatch/no-combination",
       "pin-cuda-8-cudnn-5"},
      {"--os linux --driver 470.82.01 --cudnn 9.17.0", "driver-too-old/cudnn", "pin-cudnn-9.10.2"},
      {"caffe --cuda 10.2 --cudnn 8.0.5", "cudnn-version-mismatch/package", "pin-cudnn-7"}};
  for (const auto& [flags, error, fix] : cases) {
    const Report result = plan(flags);
    EXPECT_THAT(result.errors(), ElementsAre(error)) << flags;
    EXPECT_EQ(result.fix_ids().at(0), fix) << flags;
  }
}

TEST_F(Plan, NeverAdvisesADriverThatDroppedTheGpu) {
  const Report result = plan("--os linux --gpu K80 --driver 470.82.01 --cuda 12.0");
  EXPECT_THAT(result.fix_ids(), ElementsAre("pin-cuda-11.8"));
  EXPECT_THAT(plan("--gpu V100 --driver 470.82.01 --cuda 12.4").fix_ids(),
              ElementsAre("pin-cuda-11.8", "upgrade-driver-580"));
}

TEST_F(Plan, NoFixReplacesMoreThanAnotherNeedsTo) {
  EXPECT_THAT(plan("--os linux --cuda 12.3 --gcc 13").fix_ids(),
              testing::UnorderedElementsAre("compile-gcc-12", "upgrade-cuda-12.9"));
}

TEST_F(Plan, SaysWhichConstraintsCollide) {
  const Report two_gpus = plan("--gpu K80 --gpu 5090 --driver 470.82.01");
  EXPECT_THAT(two_gpus.fix_ids(), IsEmpty());
  EXPECT_THAT(
      two_gpus.json["conflicts"].dump(),
      HasSubstr("the last branch for the Tesla K80 is R470, which predates the GeForce RTX 5090"));
  EXPECT_EQ(plan("--gpu K80 --gpu 5090").status, 1);
  EXPECT_THAT(
      plan("--driver 470.82.01 --cuda 12.4 --keep cuda --no-admin").json["conflicts"].dump(),
      testing::AllOf(HasSubstr("ruled out by --keep cuda"), HasSubstr("ruled out by --no-admin")));
  const Report caffe = plan("caffe --gpu H100");
  EXPECT_EQ(caffe.status, 1);
  EXPECT_THAT(caffe.json["findings"][0].dump(), HasSubstr("With cuDNN 8.5 to 9."));
  EXPECT_THAT(caffe.json["findings"][0].dump(), HasSubstr("Caffe 1.0 needs cuDNN"));
}

TEST_F(Plan, ChoosesWhatIsNotStated) {
  const Report result = plan("caffe --gpu 2080 --driver 535.104.05");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.changes(0),
              ElementsAre("cuda=10.2", "cudnn=7.6.5", "caffe=1.0", "build=null"));
}

TEST_F(Plan, WhatIsNewerThanTheKnowledgeBaseIsUnknownNotBroken) {
  for (const char* flags :
       {"--cuda 99.0 --driver 580", "--cuda 12.4 --cudnn 12.0", "--gpu sm_990 --cuda 12.4",
        "--gpu H100 --driver 999.1", "cafe", "caffe==9", ""}) {
    const Report result = plan(flags);
    EXPECT_EQ(result.status, 3) << flags;
    EXPECT_THAT(result.json["next"], Not(IsEmpty())) << flags;
  }
}

TEST_F(Plan, AnAmbiguousNameIsJudgedInEachMeaning) {
  const auto with_cuda = [&](const char* cuda) {
    return report({"plan", "--no-probe", "--gpu", "Titan X", "--cuda", cuda});
  };
  EXPECT_EQ(with_cuda("11.8").status, 0);
  EXPECT_THAT(with_cuda("11.8").about("unknown-version"), HasSubstr("'Titan X' is ambiguous"));
  EXPECT_EQ(with_cuda("7.5").status, 3);
  EXPECT_EQ(with_cuda("13.0").status, 1);
}

TEST_F(Plan, AToolkitThatIsMerelyFoundIsNotBinding) {
  variables["CUDA_HOME"] = make_toolkit(box, "cuda", 13, 0);
  const Strings machine{"--gpu", "1080", "--driver", "580.95.05"};
  Strings arguments{"plan", "caffe"};
  append(arguments, machine);
  EXPECT_EQ(report(arguments).status, 0);
  EXPECT_EQ(report(machine).status, 1);
}

}  // namespace
}  // namespace cudavet::test
