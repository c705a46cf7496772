#include "cli/output/report/text_report.h"
#include "cli/output/script/steps.h"
#include "resolver/util/format.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

// Returns a run of backticks longer than any in `content`.
std::string ticks_around(std::string_view content, std::size_t least) {
  std::string ticks(least, '`');
  while (has(content, ticks)) ticks += '`';
  return ticks;
}

std::string as_code(const std::string& content) {
  const std::string ticks = ticks_around(content, 1);
  const char* pad = has(content, "`") ? " " : "";
  return ticks + pad + printable(content) + pad + ticks;
}

// Escapes prose but keeps its `code` spans. URLs and @mentions become code, since issue trackers
// link them even when escaped.
std::string as_prose(const std::string& content) {
  const Strings pieces = split(content, "`");
  std::string result;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i % 2 == 1 && i + 1 < pieces.size() && !trim(pieces[i]).empty()) {
      result += as_code(pieces[i]);
      continue;
    }
    Strings each = split(pieces[i], " ");
    for (std::string& word : each)
      word = has(word, "@") || has(word, "#") || has(word, "://") || has(word, "www.")
                 ? as_code(word)
                 : printable(word, "\\*_[]<>|~&!$");
    result += (i % 2 == 1 ? "\\`" : "") + join(each, " ");
  }
  return result;
}

void add_block(const Strings& commands, const std::string& indent, Strings& lines) {
  if (commands.empty()) return;
  const std::string fence = ticks_around(join(commands, "\n"), 3);
  append(lines, {"", indent + fence + "sh"});
  for (const std::string& command : commands) lines.push_back(indent + printable(command));
  lines.push_back(indent + fence);
}

void add_findings(const Diagnosis& diagnosis, Strings& lines) {
  for (const Assessment& finding : diagnosis.findings) {
    if (finding.severity == Severity::info && finding->code == Code::library_duplicate) continue;
    lines.push_back(text("- **{}** `{}`: {}", name(finding.severity), finding->code,
                         as_prose(finding.message())));
    for (const std::string& line : finding.evidence()) {
      if (!line.starts_with("source: ")) lines.push_back("  - " + as_code(line));
    }
  }
  for (const std::string& conflict : diagnosis.conflicts)
    lines.push_back("- " + as_prose(conflict));
  for (const std::string& line : unchecked_lines(diagnosis, false))
    lines.push_back("- **not checked** " + as_prose(line));
}

void add_fixes(const Setup& setup, const Diagnosis& diagnosis, Strings& lines) {
  if (!diagnosis.fixes.empty()) append(lines, {"", "**What to do, best first**"});
  for (const Fix& fix : diagnosis.fixes) {
    const std::string number = text("{}. ", fix.rank);
    const std::string indent(number.size(), ' ');
    append(lines, {"", text("{}**{}** ({})", number, as_prose(fix.title), cost_of(fix))});
    for (const std::string& caveat : fix.caveats)
      append(lines, {"", indent + "Note: " + as_prose(caveat)});
    for (const Step& step : steps_for(setup, fix)) {
      if (!step.remark.empty()) append(lines, {"", indent + as_prose(step.remark)});
      add_block(typed_lines(step), indent, lines);
    }
  }
}

void add_steps(const TestRun& run, Strings& lines) {
  Page page({});
  write_test_run(run, page);
  add_block(words(page.str(), "\n"), "", lines);
  lines.emplace_back();
}

}  // namespace

std::string markdown_block(const std::string& content) {
  Strings lines;
  add_block(split(trim(content), "\n"), "", lines);
  return std::string(trim(join(lines, "\n"))) + "\n";
}

std::string markdown_report(const Diagnoses& answers) {
  Strings lines;
  for (const Diagnosis& diagnosis : answers) {
    const std::string verdict = verdict_line(diagnosis.setup(), diagnosis);
    append(lines, {answers.size() > 1
                       ? text("### On {}: {}", as_prose(diagnosis.setup().snapshot.log->name),
                              lower(verdict))
                       : "### " + verdict,
                   ""});
    const auto facts = fact_rows(diagnosis.setup());
    if (!facts.empty()) append(lines, {"| Part | Version |", "|---|---|"});
    for (const auto& [label, value] : facts)
      lines.push_back(text("| {} | {} |", label, replace_all(as_code(value), "|", "\\|")));
    if (!facts.empty()) lines.emplace_back();
    if (const auto& run = diagnosis.setup().snapshot.test_run) add_steps(*run, lines);
    add_findings(diagnosis, lines);
    add_fixes(diagnosis.setup(), diagnosis, lines);
    if (!diagnosis.next.empty())
      append(lines, {"", "**To settle it, please run this and post the output**"});
    add_block(diagnosis.next, "", lines);
    lines.emplace_back();
  }
  return join(lines, "\n");
}

}  // namespace cudavet
