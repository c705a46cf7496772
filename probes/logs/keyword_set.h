#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>

#include "resolver/util/strings.h"

namespace cudavet {

// Tests in one pass whether a line contains any of many keywords, each at least four characters.
class KeywordSet {
 public:
  explicit KeywordSet(const Strings& keywords);

  // If `counts` is given, it is called for each keyword found, until it returns true.
  bool occurs_in(std::string_view line,
                 const std::function<bool(const std::string&)>& counts = {}) const;

 private:
  static constexpr unsigned kBits = 18;

  std::unique_ptr<std::bitset<1U << kBits>> may_start_ =
      std::make_unique<std::bitset<1U << kBits>>();
  std::unordered_map<std::uint32_t, Strings> by_start_;
};

}  // namespace cudavet
