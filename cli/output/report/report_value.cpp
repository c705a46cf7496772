#include "cli/output/report/report_value.h"

#include "cli/output/report/environment_values.h"
#include "cli/output/report/test_report.h"
#include "cli/output/script/steps.h"
#include "resolver/util/json.h"

namespace cudavet {
namespace {

Json owner_value(const std::optional<Owner>& owner) {
  if (!owner) return {};
  return Json::object(
      {{"manager", owner->manager}, {"name", owner->package}, {"version", owner->version}});
}

Json fact_states_value(const View& view, const Json& facts) {
  const auto stated = [&](const char* key) { return !facts.at(key).is_null(); };
  const Snapshot& snapshot = view.snapshot;
  const Stack& stack = view.stack;
  const auto state = [](bool known, FactState otherwise) {
    return name(known ? FactState::known : otherwise);
  };
  const auto on_disk = [&](bool found) {
    return found                                          ? FactState::failed
           : snapshot.probed() && view.inventory.is_whole ? FactState::absent
                                                          : FactState::unprobed;
  };
  const FactState module = snapshot.module.version.state();
  const bool driver_failed =
      module == FactState::unprobed && snapshot.nvml_driver.is(FactState::failed);
  const bool compiler_matters =
      view.has_nvcc() && view.inventory.is_whole && !snapshot.host.is_sysroot;
  return Json::object(
      {{"os", state(stack.os.has_value(), FactState::unprobed)},
       {"gpus", state(!stack.gpus->empty(), snapshot.gpus.state())},
       {"driver", state(stated("driver"), driver_failed ? FactState::failed : module)},
       {"cuda", state(stated("cuda"), on_disk(view.toolkit || view.cudart))},
       {"cudnn", state(stated("cudnn"), on_disk(view.cudnn))},
       {"compiler", state(stack.gcc || stack.clang || stack.msvc,
                          compiler_matters ? FactState::absent : FactState::unprobed)},
       {"python", state(stated("python"), FactState::unprobed)}});
}

Json library_value(const Library& library) {
  static constexpr std::array<const char*, 3> kRoles{"regular", "stub", "compat"};
  const auto claim_value = [](const VersionClaim& claim) {
    return Json::object({{"version", claim.version}, {"from", claim.from}});
  };
  return Json::object(
      {{"path", library.path},
       {"soname", library.soname},
       {"component", library.component},
       {"role", kRoles.at(static_cast<std::size_t>(library.role))},
       {"version", library.version()},
       {"version_from", library.claims.empty() ? Json() : Json(library.claims.front().from)},
       {"version_claims", each(library.claims, claim_value)},
       {"built_for_cuda", library.built_for_cuda},
       {"package", owner_value(library.owner)},
       {"found_via", library.found_via}});
}

Json toolkit_value(const View& view, const Toolkit& toolkit) {
  return Json::object({{"path", toolkit.root},
                       {"version", toolkit.version},
                       {"version_from", unless_empty(toolkit.version_from)},
                       {"nvcc", unless_empty(toolkit.nvcc)},
                       {"nvcc_version", toolkit.nvcc_version},
                       {"package", owner_value(toolkit.owner)},
                       {"active", &toolkit == view.toolkit}});
}

Json header_value(const Header& header) {
  return Json::object({{"path", header.path},
                       {"component", header.component},
                       {"version", header.version},
                       {"package", owner_value(header.owner)}});
}

Json change_value(const Change& change) {
  Json value =
      Json::object({{"component", change.component}, {"from", change.from}, {"to", change.to}});
  if (!change.variable.empty()) value["variable"] = change.variable;
  if (!change.requirement.empty()) value["requirement"] = change.requirement;
  return value;
}

}  // namespace

Json finding_value(const View& view, const Finding& finding) {
  return Json::object({{"id", finding.id},
                       {"code", finding.code},
                       {"kind", finding.kind},
                       {"severity", name(finding.severity)},
                       {"message", finding.message},
                       {"evidence", finding.evidence},
                       {"lines", finding.lines},
                       {"ignored", contains(view.request.ignored, finding.code)}});
}

Json fix_value(const View& view, const Fix& fix) {
  return Json::object({{"rank", fix.rank},
                       {"id", fix.id},
                       {"title", fix.title},
                       {"resolves", fix.resolves},
                       {"leaves", fix.leaves},
                       {"confidence", name(fix.confidence)},
                       {"sources", fix.sources},
                       {"needs_admin", fix.needs_admin},
                       {"needs_reboot", fix.needs_reboot},
                       {"download_size", fix.download_size > 0 ? Json(fix.download_size) : Json()},
                       {"changes", each(fix.changes, change_value)},
                       {"caveats", fix.caveats},
                       {"commands", command_lines(steps_for(view, fix))}});
}

Json unchecked_value(const Resolution& resolution) {
  return each(resolution.unchecked, [](const Unchecked& one) {
    return Json::object({{"subject", one.subject}, {"reason", one.reason}});
  });
}

Json summary_value(const MachineAnswer& answer) {
  const View& view = answer.view;
  const Resolution& resolution = answer.resolution;
  return Json::object(
      {{"verdict", name(resolution.verdict)},
       {"facts", facts_value(view, active_environment(view))},
       {"findings", each(resolution.findings,
                         [&](const Finding& finding) { return finding_value(view, finding); })},
       {"fixes", each(resolution.fixes, [&](const Fix& fix) { return fix_value(view, fix); })},
       {"unchecked", unchecked_value(resolution)},
       {"next", resolution.next}});
}

Json machine_value(const MachineAnswer& answer) {
  const View& view = answer.view;
  const Resolution& resolution = answer.resolution;
  const Json summary = summary_value(answer);
  const Environment* active = active_environment(view);
  const Json& facts = summary.at("facts");
  Json loads = loads_value(view, active);
  for (const Environment& other : view.inventory.environments) {
    if (&other == active || other.kind == Environment::Kind::python) continue;
    for (const Json& load : loads_value(view, &other)) loads.push_back(load);
  }
  return Json::object(
      {{"schema", kSchema},
       {"verdict", name(resolution.verdict)},
       {"facts", facts},
       {"fact_states", fact_states_value(view, facts)},
       {"toolkits", each(view.inventory.toolkits,
                         [&](const Toolkit& toolkit) { return toolkit_value(view, toolkit); })},
       {"libraries", each(view.inventory.libraries, library_value)},
       {"headers", each(view.inventory.headers, header_value)},
       {"environments", environments_value(view)},
       {"search_path", search_path_value(view)},
       {"loads", loads},
       {"findings", summary.at("findings")},
       {"fixes", summary.at("fixes")},
       {"conflicts", resolution.conflicts},
       {"unchecked", summary.at("unchecked")},
       {"next", resolution.next}});
}

Json report_value(const Answers& answers) {
  Json report = machine_value(answers.front());
  if (const auto& test = answers.front().test) add_test_values(*test, report);
  if (answers.size() == 1) return report;
  report["machines"] = each(answers, [](const MachineAnswer& answer) {
    Json machine = Json::object({{"name", answer.name}});
    machine.update(summary_value(answer));
    return machine;
  });
  return report;
}

}  // namespace cudavet
