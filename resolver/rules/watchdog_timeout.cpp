#include "resolver/stack/remedies.h"
#include "resolver/stack/rule.h"
#include "resolver/util/format.h"

namespace cudavet::rules {
namespace {

void check_watchdog_timeout(const Setup& setup, Findings& findings) {
  const std::optional<Tdr>& tdr = setup.snapshot.host.tdr;
  if (!tdr || setup.request.only_loading || setup.request.plans_install) return;
  Strings evidence;
  for (const auto& [key, value] : {std::pair("TdrLevel", tdr->level),
                                   {"TdrDelay", tdr->delay},
                                   {"TdrDdiDelay", tdr->ddi_delay}}) {
    if (value) evidence.push_back(text("{} is {} under {}", key, *value, kTdrKey));
  }
  const bool is_set = !evidence.empty();
  bool is_watched = false;
  for (const Gpu& gpu : *setup.stack.gpus) {
    if (!gpu.watchdog.value_or(gpu.driver_model == "WDDM")) continue;
    is_watched = true;
    add_once(evidence, text("{} is under the watchdog{}", gpu.name,
                            gpu.driver_model.empty() ? "" : ", in " + gpu.driver_model + " mode"));
  }
  const auto report = [&](Judgement judgement, const char* kind, std::string message) -> Finding& {
    Finding& finding = findings.add(judgement, kind, std::move(message));
    finding.evidence = evidence;
    return finding;
  };
  const std::uint32_t delay = tdr->delay.value_or(Tdr::kUsualDelay);
  if (tdr->level == 0U) {
    report(Judgement::warning, "tdr-off",
           "Timeout detection is off, so a kernel that hangs freezes the display until a reboot. "
           "A longer TdrDelay is safer.");
  } else if (tdr->is_delay_mistyped) {
    report(Judgement::warning, "tdr-type",
           "TdrDelay is not a DWORD value, so it may have no effect.")
        .hints.remedies = longer_tdr_delay(setup);
  } else if (delay < Tdr::kUsualDelay) {
    report(Judgement::warning, "tdr",
           text("TdrDelay is {}, below the usual {} seconds, so Windows may reset the GPU during "
                "ordinary work.",
                delay, Tdr::kUsualDelay))
        .hints.remedies = longer_tdr_delay(setup);
  } else if (is_set || is_watched) {
    report(Judgement::info, "tdr",
           text("Windows resets a display's GPU that has not answered for {} seconds (TdrDelay).",
                delay));
  }
}

}  // namespace

Rule watchdog_timeout() {
  return {.code = Code::watchdog_timeout, .on_machine = {check_watchdog_timeout}};
}

}  // namespace cudavet::rules
