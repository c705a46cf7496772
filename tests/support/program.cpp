#include "tests/support/program.h"

#include <fstream>

namespace cudavet::test {
namespace {

std::string spelled(const Json& value) {
  return value.is_string() ? value.get<std::string>() : "null";
}

// Where $CUDAVET_TRANSCRIPTS names a folder, each test writes what the program printed there. Two
// such folders show what a change does to the scenarios, whose output differs between machines.
const char* transcript_folder() { return std::getenv("CUDAVET_TRANSCRIPTS"); }

void record(const Strings& arguments, const Outcome& outcome, const std::string& sandbox) {
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  const std::string name =
      replace_all(text("{}.{}", test.test_suite_name(), test.name()), "/", "-");
  std::ofstream(text("{}/{}.txt", transcript_folder(), name), std::ios::app)
      << replace_all(text("$ cudavet {}\n{}{}status {}\n\n", join(arguments, " "), outcome.out,
                          outcome.err, outcome.status),
                     sandbox, "SANDBOX");
}

}  // namespace

Strings Report::findings(const char* severity) const {
  Strings found;
  for (const Json& finding : json.at("findings")) {
    if (finding.at("severity") == severity)
      found.push_back(spelled(finding["code"]) + "/" + spelled(finding["kind"]));
  }
  return found;
}

Strings Report::fix_ids() const {
  Strings ids;
  for (const Json& fix : json.at("fixes")) ids.push_back(fix.at("id"));
  return ids;
}

std::string Report::about(const std::string& code) const {
  for (const Json& finding : json.at("findings")) {
    if (finding.at("code") == code)
      return spelled(finding["message"]) + "\n" + join(finding.at("evidence"), "\n");
  }
  return "no such finding";
}

std::string Report::version_of(const std::string& path) const {
  for (const Json& library : json.at("libraries")) {
    if (library.at("path") == path)
      return spelled(library["version"]) + " by " + spelled(library["version_from"]);
  }
  return "not listed";
}

Strings Report::changes(std::size_t index) const {
  Strings list;
  for (const Json& change : json.at("fixes").at(index).at("changes"))
    list.push_back(spelled(change["component"]) + "=" + spelled(change["to"]));
  return list;
}

std::string Report::commands(std::size_t index) const {
  return join(json.at("fixes").at(index).at("commands"), "\n");
}

ProgramTest::ProgramTest()
    : variables{
          {"HOME", box.folder("home")}, {"PATH", box.folder("bin")}, {"CUDAVET_ISOLATED", "1"}} {}

Outcome ProgramTest::capture(const Strings& command) const {
  Strings line{"/bin/sh", "-c", R"(cd "$0" && exec "$@" >.out 2>.err)", box.root()};
  append(line, command);
  const ChildResult result = run(line, variables);
  return {result.end == ChildResult::End::exited ? result.code : -1, box.read(".out"),
          box.read(".err")};
}

Outcome ProgramTest::cudavet(const Strings& arguments) const {
  Strings command = launcher;
  append(command, arguments);
  Outcome outcome = capture(command);
  if (transcript_folder()) record(arguments, outcome, box.root());
  return outcome;
}

Outcome ProgramTest::shell(const std::string& script) const {
  const std::string file = box.write(".script", script);
  return capture({"/bin/bash", "-c", R"(PATH=$PATH:/usr/bin:/bin exec /bin/bash "$0")", file});
}

Report ProgramTest::report(Strings arguments) const {
  if (transcript_folder()) cudavet(arguments);
  arguments.emplace_back("--json");
  const Outcome outcome = cudavet(arguments);
  if (outcome.out.empty()) throw std::runtime_error("no report: " + outcome.err);
  return {outcome.status, Json::parse(outcome.out)};
}

Report ProgramTest::plan(const std::string& flags) const {
  return report(words("plan --no-probe " + flags));
}

Report ProgramTest::check_root(Strings arguments) {
  variables.erase("CUDAVET_ISOLATED");
  append(arguments, {"--sysroot", box.folder("root")});
  return report(arguments);
}

}  // namespace cudavet::test
