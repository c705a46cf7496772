#pragma once

#include <string>
#include <vector>

#include "resolver/model/hardware.h"
#include "resolver/model/snapshot.h"

namespace cudavet {

struct VisibleDevices {
  enum class Outcome { some, none, repeated, cannot_tell };

  Outcome outcome = Outcome::none;
  Strings accepted;                    // the entries that count, each GPU once
  std::vector<std::size_t> positions;  // of those GPUs in the list
};

// Parses CUDA_VISIBLE_DEVICES as driver 580 was seen to: the list ends at the first entry that
// names no GPU or differs in form from the first, and a GPU named twice invalidates the list.
VisibleDevices read_visible_devices(const std::string& value, const std::vector<Gpu>& gpus);

// Moves out of `gpus` those that CUDA_VISIBLE_DEVICES hides. A value that hides them all is
// reported separately, and moves none.
std::vector<Gpu> take_hidden_gpus(const Snapshot& snapshot, std::vector<Gpu>& gpus);

}  // namespace cudavet
