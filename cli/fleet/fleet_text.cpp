#include "cli/fleet/advice.h"
#include "cli/output/report/text_report.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

constexpr std::size_t kMostShown = 12;

template <class T>
std::size_t shown_of(const std::vector<T>& items, const Page& page, std::size_t most = kMostShown) {
  return page.verbose() || items.size() <= most + 1 ? items.size() : most;
}

void say_rest(std::size_t hidden, const char* what, Page& page) {
  if (hidden > 0) page.line(2, Tone::faint, text("{} more {}: see --verbose.", hidden, what));
}

std::string some_of(Strings names, const Page& page) {
  const std::size_t count = names.size();
  names.resize(shown_of(names, page, kMostShown / 2));
  if (names.size() < count) names.push_back(text("{} more", count - names.size()));
  return listed(names);
}

// "g2 (n7 and n9)"
std::string members(const Fleet& fleet, const std::vector<std::size_t>& places, const Page& page) {
  Strings ids;
  Strings names;
  for (const std::size_t place : places) {
    ids.push_back(fleet.groups[place].id);
    append(names, fleet.groups[place].names);
  }
  return text("{} ({})", some_of(ids, page), some_of(names, page));
}

void write_summary(const FleetReport& report, Page& page) {
  const Fleet& fleet = report.fleet;
  std::size_t faulty = 0;
  Strings odd;
  for (const Group& group : fleet.groups) {
    if (group.verdict == Verdict::problems) faulty += group.names.size();
    if (group.is_odd) append(odd, group.names);
  }
  const Verdict verdict = report.advice.diagnosis.verdict;
  const std::string machines = counted(fleet.machines.size(), "machine");
  page.line(
      0, tone_of(verdict),
      (faulty > 0                     ? text("Problems found on {} of {}", faulty, machines)
       : verdict == Verdict::problems ? "No single plan works for all " + machines
       : any_with(fleet.groups, &Group::verdict, Verdict::unknown)
           ? "Cannot tell for every one of " + machines
           : "No errors found on " + machines) +
          (fleet.silent.empty() ? "" : text("; {} more did not answer", fleet.silent.size())));
  std::vector<Strings> rows{{"Group", "Machines", "Verdict", "Names"}};
  const std::size_t shown = shown_of(fleet.groups, page, 2 * kMostShown);
  for (std::size_t i = 0; i < shown; ++i) {
    const Group& group = fleet.groups[i];
    rows.push_back({group.id, std::to_string(group.names.size()), std::string(name(group.verdict)),
                    some_of(group.names, page)});
  }
  page.gap();
  page.table(2, rows, true);
  say_rest(fleet.groups.size() - shown, "groups", page);
  page.gap();
  if (!odd.empty()) page.paragraph(0, "Odd ones out: ", Tone::warning, some_of(odd, page));
  if (!fleet.silent.empty()) page.line(0, Tone::warning, "Did not answer:");
  for (std::size_t i = 0; i < shown_of(fleet.silent, page); ++i)
    page.paragraph(2, fleet.silent[i].name + ": ", Tone::plain, fleet.silent[i].reason);
  say_rest(fleet.silent.size() - shown_of(fleet.silent, page), "machines", page);
}

void write_groups(const FleetReport& report, Page& page) {
  const Fleet& fleet = report.fleet;
  std::vector<const Group*> groups;
  for (const Group& group : fleet.groups) groups.push_back(&group);
  // Put healthy groups last, so that they are the first to be omitted.
  std::stable_partition(groups.begin() + 1, groups.end(),
                        [](const Group* group) { return group->verdict != Verdict::ok; });
  const std::size_t shown = shown_of(groups, page, 2 * kMostShown);
  for (std::size_t i = 0; i < shown; ++i) {
    const Group& group = *groups[i];
    page.heading(text("== {}: {} ==", group.id, some_of(group.names, page)));
    if (!group.differences.empty()) {
      const auto lines = static_cast<std::ptrdiff_t>(shown_of(group.differences, page));
      write_differences({group.differences.begin(), group.differences.begin() + lines},
                        {"in g1", "here"}, page);
      say_rest(group.differences.size() - static_cast<std::size_t>(lines), "differences", page);
      page.gap();
    }
    // For a plan, fixes are shown per build set instead.
    const auto answer = fleet.answer_of(group);
    write_machine(*answer, page, report.advice.sets.empty());
  }
  page.gap();
  say_rest(groups.size() - shown, "groups", page);
}

void write_sets(const FleetReport& report, Page& page) {
  for (const BuildSet& set : report.advice.sets) {
    page.heading(report.advice.sets.size() == 1
                     ? "== For all of them =="
                     : text("== For {} ==", members(report.fleet, set.machines, page)));
    if (!set.holding_back.empty())
      page.paragraph(0, "", Tone::warning,
                     text("Held back by {}. The others could have {}.",
                          members(report.fleet, set.holding_back, page), set.otherwise));
    if (set.fixes.empty()) page.line(0, Tone::bad, "No known build works for them.");
    const Setup setup(set.facts, report.subject.request, report.subject.kb);
    write_fix_list(setup,
                   {set.fixes.begin(), report.advice.sets.size() == 1 || set.fixes.empty()
                                           ? set.fixes.end()
                                           : set.fixes.begin() + 1},
                   page);
  }
}

}  // namespace

void write_differences(const std::vector<Difference>& found, const Strings& headings, Page& page) {
  constexpr std::size_t kWidestInColumns = 36;
  const auto shown = [](const std::string& value) { return value.empty() ? "none" : value; };
  std::vector<Strings> rows{{"What differs", headings.at(0), headings.at(1)}};
  Page long_ones(page.style());
  for (const Difference& one : found) {
    if (std::max(one.a.size(), one.b.size()) <= kWidestInColumns) {
      rows.push_back({one.what, shown(one.a), shown(one.b)});
      continue;
    }
    long_ones.line(2, Tone::strong, one.what);
    long_ones.table(4, {{headings.at(0), shown(one.a)}, {headings.at(1), shown(one.b)}});
  }
  if (rows.size() > 1) page.table(2, rows, true);
  page.add(long_ones);
}

std::string fleet_text(const FleetReport& report, const Style& style) {
  Page page(style);
  write_summary(report, page);
  write_groups(report, page);
  write_sets(report, page);
  const Advice& advice = report.advice;
  if (advice.sets.empty() && advice.affected.size() > 1 && !advice.diagnosis.fixes.empty()) {
    page.heading(text("== One fix for {} ==", some_of(advice.affected, page)));
    write_fix_list(report.subject, {advice.diagnosis.fixes.front()}, page);
  }
  write_unchecked({.unchecked = report.fleet.skipped}, page);
  return std::string(trim(page.str())) + "\n";
}

}  // namespace cudavet
