#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "resolver/model/action.h"
#include "resolver/model/finding.h"
#include "resolver/model/request.h"

namespace cudavet {

// Best first.
enum class Confidence {
  verified,   // it was run here
  reported,   // a cited source confirms it
  predicted,  // it was simulated
  partial,    // it was simulated, apart from packages whose releases are not known
  suggested,  // none of these
};

constexpr std::string_view name(Confidence confidence) {
  return name_in(confidence, {"verified", "reported", "predicted", "partial", "suggested"});
}

constexpr std::string_view in_words(Confidence confidence) {
  return name_in(confidence, {"verified here", "reported to work", "predicted to work",
                              "checked only in part", "a suggestion, not checked"});
}

struct Change {
  std::string component;
  MaybeText from;
  MaybeText to;
  std::string variable;     // for `environment`
  std::string requirement;  // for a package: what pip is given

  // A package that is listed only because it was requested does not count as altered.
  bool alters(std::string_view name) const {
    return component == name && (requirement.empty() || (from && to && from != to));
  }
  bool operator==(const Change&) const = default;
};

// Ranking inputs, set by the code that proposed the fix. Lower is better.
struct Precedence {
  int trial = 0;         // `test` tried it: -1 if it worked, 1 if it did not
  int likelihood = 0;    // rank of its cause, if a message has several possible causes
  bool departs = false;  // installs a release other than the requested one
  bool is_last_resort = false;
  int proposal = 0;  // the order in which the starting points were proposed
};

struct Fix {
  int rank = 0;
  std::string id;
  std::string title;
  Actions actions;
  std::vector<Change> changes;
  Assessments resolves;
  Assessments leaves;  // the errors that remain
  Confidence confidence = Confidence::predicted;
  Strings sources;  // the citations, for Confidence::reported
  bool needs_admin = false;
  bool needs_reboot = false;
  std::uint64_t download_size = 0;  // as far as known
  Strings caveats;                  // new warnings that apply after the fix

  Precedence precedence;

  ComponentSet installs() const;
  bool only_sets_variables() const;
  // The command-line options in `request` that rule out this fix.
  Strings barred_by(const Request& request) const;
};

}  // namespace cudavet
