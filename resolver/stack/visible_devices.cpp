#include "resolver/stack/visible_devices.h"

#include <functional>

#include "resolver/util/strings.h"

namespace cudavet {
namespace {

// As strtol reads it: "0a" is 0.
std::optional<std::size_t> by_index(std::string_view entry, std::size_t count) {
  if (entry.starts_with('+')) entry.remove_prefix(1);
  const auto number = parse_integer(entry.substr(0, entry.find_first_not_of("0123456789")));
  if (!number || static_cast<std::size_t>(*number) >= count) return std::nullopt;
  return static_cast<std::size_t>(*number);
}

std::optional<std::size_t> by_uuid(std::string_view entry, const std::vector<Gpu>& gpus) {
  if (entry == "GPU-") return std::nullopt;
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < gpus.size(); ++i) {
    if (!lower(gpus[i].uuid).starts_with(lower(entry))) continue;
    // A UUID prefix counts only if it matches exactly one GPU.
    if (found) return std::nullopt;
    found = i;
  }
  return found;
}

}  // namespace

VisibleDevices read_visible_devices(const std::string& value, const std::vector<Gpu>& gpus) {
  using Outcome = VisibleDevices::Outcome;
  const bool uuids = trim(value).starts_with("GPU-");
  if (trim(value).starts_with("MIG-") ||
      (uuids && any(gpus, [](const Gpu& gpu) { return gpu.uuid.empty(); }))) {
    return {Outcome::cannot_tell, {}};
  }
  VisibleDevices result;
  std::vector<std::size_t>& seen = result.positions;
  for (const std::string& piece : split(value, ",")) {
    const std::string_view entry = trim(piece);
    if (entry.starts_with("GPU-") != uuids) break;
    const auto position = uuids ? by_uuid(entry, gpus) : by_index(entry, gpus.size());
    if (!position) break;
    if (contains(seen, *position)) {
      result.outcome = Outcome::repeated;
      continue;
    }
    seen.push_back(*position);
    result.accepted.emplace_back(entry);
    if (result.outcome == Outcome::none) result.outcome = Outcome::some;
  }
  return result;
}

std::vector<Gpu> take_hidden_gpus(const Snapshot& snapshot, std::vector<Gpu>& gpus) {
  const char* variable = "CUDA_VISIBLE_DEVICES";
  const auto value = value_of(snapshot.variables, variable);
  if (!value || gpus.size() < 2) return {};
  const bool driver_told = any(gpus, &Gpu::is_hidden) && snapshot.driver_call &&
                           value_of(snapshot.driver_call->under, variable) == value;
  if (!driver_told) {
    // Without CUDA_DEVICE_ORDER, GPU 0 is the fastest. Assume that the newest is the fastest.
    if (value_of(snapshot.variables, "CUDA_DEVICE_ORDER") != "PCI_BUS_ID")
      sort_by(gpus, &Gpu::capabilities, std::greater());
    const VisibleDevices visible = read_visible_devices(*value, gpus);
    for (std::size_t i = 0; i < gpus.size(); ++i)
      gpus[i].is_hidden =
          visible.outcome == VisibleDevices::Outcome::some && !contains(visible.positions, i);
  }
  std::vector<Gpu> hidden = gpus;
  std::erase_if(hidden, std::not_fn(&Gpu::is_hidden));
  std::erase_if(gpus, std::mem_fn(&Gpu::is_hidden));
  return hidden;
}

}  // namespace cudavet
