// Requirements files: read as pip reads them, and pinned without loss.

#include "resolver/util/format.h"
#include "tests/support/program.h"

namespace cudavet::test {
namespace {

using testing::AllOf;

class Requirements : public ProgramTest {
 protected:
  Outcome run_plan(const std::string& flags) const {
    return cudavet(words("plan --no-probe " + machine + flags));
  }

  Report read(const std::string& content) const {
    box.write("r.txt", content);
    return plan(machine + "-r r.txt");
  }

  std::string pinned(const std::string& content, const std::string& flags = {}) const {
    box.write("r.txt", content);
    const Outcome outcome = run_plan("-r r.txt --script requirements -o r.txt " + flags);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return box.read("r.txt");
  }

  void expect_left_alone(const std::string& content, const char* reason) const {
    box.write("r.txt", content);
    const Outcome outcome = run_plan("-r r.txt --script requirements -o r.txt");
    EXPECT_EQ(std::pair(outcome.status, box.read("r.txt")), std::pair(2, content));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("left as it is"), HasSubstr(reason)));
  }

  const std::string machine = "--os linux --gpu 3090 --driver 535.104.05 --python-version 3.11 ";
};

TEST_F(Requirements, PinningChangesOnlyTheLinesThatMustChange) {
  box.write("c.txt", "requests<3\n");
  box.write("more.txt", "tqdm\n");
  const char* form =
      "# ours\r\n-c c.txt\r\n-r more.txt\r\n--index-url https://me:pw@host/simple\r\n\r\n"
      "  {} ; sys_platform == 'linux'  # the GPU one\r\ntorch==2.2.0; sys_platform == "
      "'darwin'\r\nrequests \\\r\n  >=2\r\n";
  EXPECT_EQ(pinned(replace_all(form, "{}", "Torch>=2,<2.6")),
            replace_all(form, "{}", "torch==2.5.1"));
  EXPECT_EQ(pinned("\xef\xbb\xbftorch==2.14.1 # new"),
            "\xef\xbb\xbftorch==2.14.1+cu126 # new\n--extra-index-url "
            "https://download.pytorch.org/whl/cu126\n");
  EXPECT_EQ(pinned(box.read("r.txt")),
            "\xef\xbb\xbftorch==2.14.1+cu126 # new\n--extra-index-url "
            "https://download.pytorch.org/whl/cu126\n");
  box.write("more.txt", "torch<2.6\n");
  EXPECT_EQ(pinned("-r more.txt\n"), "-r more.txt\ntorch==2.5.1\n");
}

TEST_F(Requirements, WhatPinningAddsTakesEffectAndOnlyOnThisSystem) {
  const std::string index = "--extra-index-url https://download.pytorch.org/whl/cu126\n";
  EXPECT_EQ(pinned("torch==2.14.1\nours\n"), "torch==2.14.1+cu126\nours\n" + index);
  EXPECT_EQ(pinned("torch==2.14.1+cu126\nrequests \\"),
            "torch==2.14.1+cu126\nrequests \\\n\n" + index);
  const std::string reset = "torch==2.14.1+cu126\n" + index + "-i https://example.org/simple\n";
  EXPECT_EQ(pinned(reset), reset + index);
  EXPECT_THAT(pinned("torch==2.5.1\ntimm; sys_platform == 'linux'\n"),
              HasSubstr("\ntorchvision==0.20.1; sys_platform == \"linux\"\n"));
}

TEST_F(Requirements, AForkIsNeverReplacedAndLinesThatContradictGetNoPlan) {
  const std::string fork = "torch @ git+https://example.org/pytorch.git@fork\ntorchvision\n";
  box.write("r.txt", fork);
  EXPECT_EQ(run_plan("-r r.txt --script requirements -o r.txt").status, 3);
  EXPECT_EQ(box.read("r.txt"), fork);
  const Report result = read("torch\nrequests==1\nrequests==2\n");
  EXPECT_THAT(result.errors(), ElementsAre("package-mismatch/request"));
  EXPECT_THAT(result.fix_ids(), IsEmpty());
  EXPECT_THAT(read("torch==2.4.0\ntriton==2.1.0\n").errors(),
              ElementsAre("package-mismatch/shared-requirement"));
}

TEST_F(Requirements, AFileThatCannotBePinnedWithoutLossIsLeftAlone) {
  const std::string hash = " \\\n  --hash=sha256:" + std::string(64, 'a') + "\n";
  EXPECT_EQ(pinned("torch==2.5.1" + hash), "torch==2.5.1" + hash);
  expect_left_alone("torch==2.14.1" + hash, "hashes");
  expect_left_alone(
      "--extra-index-url https://download.pytorch.org/whl/cu130\ntorch==2.9.0+cu130; sys_platform "
      "== 'win32'\ntorch==2.5.1; sys_platform == 'linux'\n",
      "r.txt:2 may need it");
  box.write("more.txt", "torch==2.4.1+cu124\nnvidia-cudnn-cu12==8.9.2.26\n");
  expect_left_alone("-r more.txt\n", "more.txt:2 would have to change");
}

TEST_F(Requirements, WhatIsPrintedKeepsCommentsAndConstraints) {
  box.write("r.txt", "# ours\ntorch<2.6  # why\n");
  EXPECT_THAT(run_plan("-r r.txt --script requirements").out,
              HasSubstr("# ours\ntorch==2.5.1  # why\n"));
  box.write("c.txt", "requests<3\n");
  box.write("r.txt", "-c c.txt\ntorch\n");
  EXPECT_THAT(run_plan("-r r.txt --script requirements").out,
              HasSubstr("\n-c " + box.path("c.txt")));
}

TEST_F(Requirements, OutputReplacesNoInputAndNoFileOfTheUsers) {
  box.write("r.txt", "-r more.txt\n");
  box.write("nodes/a.json", cudavet({"snapshot"}).out);
  for (const auto& [file, content] : {std::pair{"more.txt", "torch\n"},
                                      {"pyproject.toml", "[project]\n"},
                                      {"kb/a.yaml", "format: 1\n"},
                                      {"log", "text\n"}})
    box.write(file, content);
  for (const auto& [line, file] : {std::pair{"plan --no-probe -r r.txt", "more.txt"},
                                   {"plan --no-probe -r r.txt --script requirements", "more.txt"},
                                   {"plan --no-probe torch --script uv", "pyproject.toml"},
                                   {"--snapshot nodes", "nodes/a.json"},
                                   {"--kb kb", "kb/a.yaml"},
                                   {"explain <log", "log"}}) {
    const std::string before = box.read(file);
    EXPECT_EQ(shell(text("{} {} -o {}", CUDAVET_PROGRAM, line, file)).status, 2) << line;
    EXPECT_EQ(box.read(file), before) << line;
  }
  shell(text("{} codes -o /dev/stdout >>log", CUDAVET_PROGRAM));
  EXPECT_THAT(box.read("log"), AllOf(StartsWith("text\n"), HasSubstr("cpu-build")));
  for (int run = 0; run < 2; ++run) EXPECT_EQ(run_plan("torch --script uv -o new.toml").status, 0);
  shell("echo '[tool.ruff]' >>new.toml");
  EXPECT_THAT(run_plan("jax --script uv -o new.toml").err,
              HasSubstr("edited or not written by cudavet"));
}

TEST_F(Requirements, AreReadAsPipReadsThem) {
  const std::string commands = read(
                                   "--extra-index https://a.example/simple\n--pypi-url "
                                   "https://b.example/simple\ntorch===2.5.1\nodd===abc\n"
                                   "ours --config-settings=a=b -C 'c=d e'\n--extra-index-url "
                                   "https://u:${TOKEN}@c.example/simple\n")
                                   .commands(0);
  for (const char* piece :
       {"--extra-index-url https://a.example", "--index-url https://b.example", "torch==2.5.1",
        "odd===abc", "ours --config-settings=a=b \"--config-settings=c=d e\"",
        "u:${TOKEN}@c.example/simple' >"})
    EXPECT_THAT(commands, HasSubstr(piece));
  for (const auto& [content, complaint] :
       {std::pair{"Package Version\n------- -----\ntorch 2.5.1\n", "pip list"},
        {"# packages in environment\nnumpy 1.26.4 py311_0 conda-forge\n", "conda list"},
        {"torch==${V}\n", "not set"},
        {"--no x\n", "no option"}}) {
    box.write("r.txt", content);
    EXPECT_THAT(run_plan("-r r.txt").err, HasSubstr(complaint));
  }
}

TEST_F(Requirements, PastTheLimitAFileIsRefusedAndBelowItPipGetsAFile) {
  shell("seq -f 'package%g==1' 50001 >r.txt");
  EXPECT_THAT(run_plan("-r r.txt").err, HasSubstr("limit of 50000 requirements"));
  shell("seq -f 'package%g==1' 600 >r.txt");
  EXPECT_THAT(plan(machine + "-r r.txt").commands(0), HasSubstr("pip install -r "));
}

TEST_F(Requirements, OnlyTheBuildOptionsThatHoldASecretBecomeVariables) {
  box.write("r.txt", "auth-token==1.0 --config-settings=a=b --config-settings=token=hunter2\n");
  EXPECT_THAT(
      plan(machine + "-r r.txt").commands(0),
      AllOf(HasSubstr("Set CUDAVET_SETTING_1 to token=****"),
            HasSubstr(
                "auth-token==1.0 --config-settings=a=b --config-settings=${CUDAVET_SETTING_1}")));
}

TEST_F(Requirements, NoSecretReachesAReportOrAScript) {
  box.write("r.txt",
            "--index-url https://me:hunter2@host/simple\ngit+https://hunter2@host/x.git\n-e "
            "git+https://hunter2@host/y.git#egg=y\n"
            "cuda-thing @ https://host/z.zip?token=hunter2\ntensorflow==2.13.0\n"
            "ours --config-settings=api-token=hunter2 -C \"password=a hunter2\" "
            "--global-option=--token=hunter2\n");
  const std::string more = "-r r.txt --extra-index-url https://hunter2@other/simple ";
  for (const char* format : {"text", "json", "markdown", "html"}) {
    const Outcome outcome = run_plan(more + "-v --format " + format);
    EXPECT_THAT(outcome.out + outcome.err,
                AllOf(HasSubstr("CUDAVET_ADDRESS_1"), Not(HasSubstr("hunter2"))))
        << format;
  }
  for (const char* kind : {"bash", "powershell", "dockerfile", "conda", "requirements", "uv", "env",
                           "fish", "modulefile"}) {
    for (const char* route : {"", " --via apt --distro ubuntu22.04"}) {
      const Outcome outcome =
          run_plan(more + "--mirror https://me:hunter2@mirror --script " + kind + route);
      EXPECT_THAT(outcome.out + outcome.err,
                  AllOf(HasSubstr("CUDAVET_ADDRESS_1"), Not(HasSubstr("hunter2"))))
          << kind;
    }
  }
  box.write("r.txt", "not a package https://me:hunter2@host\n");
  EXPECT_THAT(run_plan("-r r.txt").err,
              AllOf(HasSubstr("not a package"), Not(HasSubstr("hunter2"))));
  box.write("log", "pip -i https://me:hunter2@host HF_TOKEN=hunter2: CUDA error: out of memory\n");
  EXPECT_THAT(cudavet(words("explain log")).out,
              AllOf(HasSubstr("https://****@host"), Not(HasSubstr("hunter2"))));
  variables["NVCC_APPEND_FLAGS"] = "-DAPI_KEY=hunter2";
  EXPECT_THAT(cudavet({"snapshot"}).out, AllOf(HasSubstr("-DAPI_KEY="), Not(HasSubstr("hunter2"))));
}

}  // namespace
}  // namespace cudavet::test
