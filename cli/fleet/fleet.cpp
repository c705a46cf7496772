#include "cli/fleet/fleet.h"

#include <numeric>
#include <unordered_map>

#include "cli/output/report/report_value.h"
#include "cli/output/script/steps.h"
#include "cli/snapshot/likeness.h"
#include "cli/snapshot/snapshot_file.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"

namespace cudavet {
namespace {

// Past these, a snapshot is read and judged again where it is needed.
constexpr std::size_t kMostKeptAnswers = 100;
constexpr std::size_t kMostKeptText = std::size_t{96} << 20U;

constexpr const char* kVaries = "(varies)";

std::string group_key(const MachineAnswer& answer, const Profile& profile) {
  Strings parts{std::string(name(answer.resolution.verdict))};
  for (const auto& [what, value] : profile) append(parts, {what, value});
  for (const Finding& finding : answer.resolution.findings) {
    if (finding.severity != Severity::info) parts.push_back(finding.message);
  }
  for (const Fix& fix : answer.resolution.fixes)
    append(parts, command_lines(steps_for(answer.view, fix)));
  return join(parts, std::string_view("\0", 1));
}

void mark_what_varies(const Profile& member, Profile& group) {
  for (const Difference& one : differences(group, member)) {
    auto* line = first_where(group, [&](const auto& known) { return known.first == one.what; });
    (line ? *line : group.emplace_back(one.what, "")).second = kVaries;
  }
}

}  // namespace

Fleet::Fleet(const Roll& roll, Judge judge, bool wants_summaries)
    : silent(roll.silent), skipped(roll.skipped), judge_(std::move(judge)) {
  std::unordered_map<std::string, Machine> twins;  // by their text
  std::size_t kept_text = 0;
  std::unordered_map<std::string, std::size_t> places;
  std::vector<Profile> profiles;
  const auto admit = [&](const std::string& path) {
    const std::string content = read_snapshot_text(path);
    std::string likeness = without_identifiers(content);
    if (const auto twin = twins.find(likeness); twin != twins.end()) return twin->second;
    const std::shared_ptr<const MachineAnswer> answer = judge_(path, content);
    Profile profile = profile_of(*answer);
    const auto [place, is_new] = places.try_emplace(group_key(*answer, profile), groups.size());
    if (is_new) {
      groups.push_back({.verdict = answer->resolution.verdict,
                        .path = path,
                        .kept = groups.size() < kMostKeptAnswers ? answer : nullptr});
    }
    append(profile, surroundings_of(answer->view));
    if (is_new) profiles.push_back(profile);
    mark_what_varies(profile, profiles[place->second]);
    Machine machine{.group = place->second};
    if (wants_summaries)
      machine.summary = std::make_shared<std::string>(json_text(summary_value(*answer)));
    // The common kinds come round again soon.
    if ((kept_text += likeness.capacity()) > kMostKeptText) {
      twins.clear();
      kept_text = likeness.capacity();
    }
    twins.emplace(std::move(likeness), machine);
    return machine;
  };
  for (const Roll::Entry& entry : roll.entries) {
    try {
      machines.push_back(admit(entry.path));
    } catch (const InputError& error) {
      if (!entry.is_in_folder) throw;
      silent.push_back({entry.name, error.what()});
      continue;
    }
    machines.back().name = entry.name;
    groups[machines.back().group].names.push_back(entry.name);
  }
  if (groups.empty())
    throw InputError(text("--snapshot: no machine has answered. Of {}: {}", silent.front().name,
                          silent.front().reason));
  order_groups(profiles);
}

void Fleet::order_groups(const std::vector<Profile>& profiles) {
  std::vector<std::size_t> order(groups.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::pair(groups[b].names.size(), groups[a].verdict) <
           std::pair(groups[a].names.size(), groups[b].verdict);
  });
  std::vector<Group> ordered;
  std::vector<std::size_t> places(groups.size());
  for (const std::size_t old : order) {
    places[old] = ordered.size();
    Group& group = ordered.emplace_back(std::move(groups[old]));
    const std::size_t size = group.names.size();
    group.id = text("g{}", ordered.size());
    // A second partition is not odd.
    group.is_odd =
        2 * size <= ordered.front().names.size() && (size <= 3 || 10 * size <= machines.size());
    group.differences = differences(profiles[order.front()], profiles[old]);
    // It says nothing where the largest group itself is of many minds.
    std::erase_if(group.differences, [](const Difference& one) { return one.a == kVaries; });
  }
  groups = std::move(ordered);
  for (Machine& machine : machines) machine.group = places[machine.group];
}

std::shared_ptr<const MachineAnswer> Fleet::answer_of(const Group& group) const {
  return group.kept ? group.kept : judge_(group.path, read_snapshot_text(group.path));
}

}  // namespace cudavet
