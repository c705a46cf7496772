#pragma once

#include "resolver/model/action.h"
#include "resolver/model/codes.h"

namespace cudavet {

enum class Severity { error, warning, info };

constexpr std::string_view name(Severity severity) {
  return name_in(severity, {"error", "warning", "info"});
}

// What a rule concludes. The first three are in the order of Severity.
enum class Judgement {
  error,  // every fix has to clear it
  warning,
  info,
  cannot_tell,  // a warning that makes the verdict `unknown`
  open_note,    // a note that does the same
  to_install,   // a note that every fix has to clear
  observed,     // an error that was seen to happen, so no simulation can clear it
};

// A line of a log.
struct Quote {
  std::size_t line = 0;
  std::string words;
};

// A proposed change. It is shown as a fix only after it has been simulated.
struct Remedy {
  std::string id;
  std::string title;
  Actions actions;
  std::string kind;  // of remedies of one kind only the first that works is shown; default: `id`
  std::string caveat;
};

// What the search for fixes needs from a rule.
struct FixHints {
  ComponentSet involves;      // another version of one of these may clear the finding
  ComponentSet needs;         // only installing these clears it
  Strings packages;           // another build of one of these projects may clear it
  std::string environment;    // where they are installed
  MaybeVersion least_driver;  // where it needs a driver
  std::vector<Remedy> remedies;
};

// What a rule found. Once the rule has returned it, it is only ever held as const.
struct Finding {
  Code code;
  std::string kind;
  std::string subject;  // tells apart findings of one code and kind
  Judgement judgement = Judgement::info;
  std::string message;
  Strings evidence;
  std::vector<Quote> quotes;
  Strings next;                 // commands whose output would help
  std::string file;             // the library at fault: its path, or the name that was asked for
  bool is_about_shell = false;  // only a plain program would load that library
  FixHints hints;
};

// A finding, and how much it weighs in one diagnosis. The same fault may stop a build, and be
// nothing to a wheel that brings its own libraries.
struct Assessment {
  // How it bears on the failure that a log shows.
  enum class Relevance {
    relevant,
    irrelevant,
    doubtful,  // the log gives too little to tell whether this is a fault
    guess,     // a message may mean this, but more likely means another thing
  };

  // At the weight that its rule gave it.
  explicit Assessment(Finding found);

  const Finding* operator->() const { return finding.get(); }
  bool operator==(const Assessment& other) const { return finding == other.finding; }
  bool same_cause(const Assessment& other) const;
  bool is_error() const { return severity == Severity::error; }
  bool is_relevant() const { return relevance != Relevance::irrelevant; }

  // The finding's own words, with the context below.
  std::string message() const { return preface + finding->message + remark; }
  Strings evidence() const;

  // It then no longer has to be fixed, and leaves nothing open.
  void lower_to(Severity lower);
  // Makes it a warning that keeps the verdict open until `command` has been run.
  void leave_open(const char* command);
  void cite(const Quote& quote);

  std::shared_ptr<const Finding> finding;
  Severity severity;
  bool must_fix;
  bool undecided;  // it makes the verdict `unknown`
  Relevance relevance = Relevance::relevant;
  std::string preface;
  std::string remark;
  Strings failed_steps;       // of `test`
  std::vector<Quote> quotes;  // in the order of their lines
  Strings notes;              // more evidence
  Strings next;
};

using Assessments = std::vector<Assessment>;

// The one with the same cause, or null.
const Assessment* find_cause(const Assessments& findings, const Assessment& wanted);
const Assessment* find_code(const Assessments& findings, Code code);

}  // namespace cudavet
