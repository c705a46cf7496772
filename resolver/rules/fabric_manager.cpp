#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

void check_fabric_manager(const Setup& setup, Findings& findings) {
  if (setup.init_status() != cu_status::kSystemNotReady) return;
  Finding& finding = findings.add(
      Judgement::error, "not-ready",
      "The driver says that the system is not ready. On a machine with NVSwitch, Fabric Manager is "
      "missing, stopped, or of another version than the driver.");
  finding.evidence = locations_of(setup, {Component::driver});
  finding.evidence.push_back(text("cuInit returned {}", cu_status::kSystemNotReady));
  finding.next = {"systemctl status nvidia-fabricmanager"};
  finding.hints.remedies = {
      {"start-fabric-manager",
       "Start Fabric Manager",
       {SystemStep{SystemTask::start_fabric_manager, {}, setup.kernel_driver()}}}};
}

}  // namespace

Rule fabric_manager() {
  return {.code = Code::fabric_manager, .on_machine = {check_fabric_manager}};
}

}  // namespace cudavet::rules
