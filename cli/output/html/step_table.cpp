#include "cli/output/html/sections.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

Html folded_lines(const Html& title, const Strings& lines) {
  if (lines.empty()) return {};
  return markup(R"(<details><summary class="faint">{}</summary><pre>{}</pre></details>)", title,
                separated({lines.begin(), lines.end()}, markup("\n")));
}

Html rates_html(const Json& rates) {
  std::vector<Html> pieces;
  for (const auto& [direction, rate] : rates.items()) {
    pieces.emplace_back(
        text("{} {:.1f}", replace_all(direction, "_", " "), rate.get<double>() / 1000));
  }
  return around("GB/s: {}", separated(pieces, ", "));
}

Html step_row(const Json& step) {
  const std::string status = text_at(step, "status");
  const StateLook look = status == "passed"                      ? kGoodLook
                         : status == "skipped" || status.empty() ? kQuietLook
                                                                 : kBadLook;
  const Html remarks = separated({text_at(step, "version"), text_at(step, "detail"),
                                  rates_html(member_at(step, "megabytes_per_second"))},
                                 "; ") +
                       folded_lines("Output", words(text_at(step, "output"), "\r\n")) +
                       folded_lines("Libraries", texts_at(step, "mapped"));
  return markup(
      "<tr class=\"step\" data-status=\"{}\"><td>{}</td><td>{}</td><td>{}</td>"
      "<td class=\"number\">{}</td><td class=\"long\">{}</td></tr>\n",
      status, text_at(step, "name"), badge_html(look, status), text_at(step, "gpu"),
      status == "skipped" ? Html() : around("{} ms", text_at(step, "milliseconds")), remarks);
}

Html device_html(const Json& device) {
  return markup("<p><b>GPU {}: {}</b> <span class=\"faint\">{}</span></p>\n",
                text_at(device, "gpu"), text_at(device, "name"),
                separated({around("watchdog: {}", text_at(device, "watchdog")),
                           around("compute mode: {}", text_at(device, "compute_mode")),
                           around("MIG: {}", text_at(device, "mig")),
                           around("{} MiB", text_at(device, "memory_mib")),
                           around("{} MiB held by others", text_at(device, "held_by_others_mib"))},
                          " · "));
}

}  // namespace

Html test_steps_html(const Json& report) {
  Html devices;
  for (const Json& device : member_at(report, "devices")) devices += device_html(device);
  Html rows;
  for (const Json& step : member_at(report, "steps")) rows += step_row(step);
  return section_html({}, "steps", "Test steps",
                      devices + table_html({"Step", "Result", "GPU", "Time", "Details"}, rows));
}

}  // namespace cudavet
