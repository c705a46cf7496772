#include "cli/commands/commands.h"
#include "cli/commands/knowledge.h"
#include "cli/commands/output.h"
#include "cli/fleet/fleet_report.h"
#include "cli/snapshot/snapshot_file.h"
#include "resolver/model/error.h"
#include "resolver/util/json.h"

namespace cudavet {

int run_diff(const Options& options) {
  if (options.operands.size() != 2)
    throw InputError("'diff' takes two snapshots: cudavet diff A.json B.json");
  const KnowledgeBase kb = load_knowledge(options.kb);
  const auto profile = [&](const std::string& path) {
    Snapshot snapshot = read_snapshot(path, read_snapshot_text(path), kb);
    const Request request{.question =
                              snapshot.inventory->has_shell() ? Question::check : Question::audit};
    const MachineAnswer answer("", std::move(snapshot), request, kb);
    Profile whole = profile_of(answer);
    append(whole, surroundings_of(answer.view));
    return whole;
  };
  const Profile first = profile(options.operands.front());
  const std::vector<Difference> found = differences(first, profile(options.operands.back()));
  Page page(style_for(options));
  if (found.empty()) page.line(0, Tone::good, "Nothing that matters to CUDA differs.");
  write_differences(found, options.operands, page);
  const auto difference_value = [](const Difference& one) {
    return Json::object(
        {{"what", one.what}, {"a", unless_empty(one.a)}, {"b", unless_empty(one.b)}});
  };
  write_output(options,
               options.format != "json"
                   ? page.str()
                   : json_text(Json::object({{"schema", kSchema},
                                             {"same", found.empty()},
                                             {"differences", each(found, difference_value)}})));
  return found.empty() ? kOk : kProblems;
}

}  // namespace cudavet
