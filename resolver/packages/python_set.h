#pragma once

#include <cstdint>

#include "resolver/knowledge/row.h"

namespace cudavet {

// A subset of Python 2.7 and 3.0 to 3.30.
class PythonSet {
 public:
  // An unset argument gives every version.
  static PythonSet of(const MaybeRange& range);
  static PythonSet of(const MaybeVersion& python);
  static PythonSet none() { return PythonSet(0); }
  PythonSet() = default;

  bool empty() const { return bits_ == 0; }
  bool meets(PythonSet other) const { return !(*this & other).empty(); }
  PythonSet operator&(PythonSet other) const { return PythonSet(bits_ & other.bits_); }
  PythonSet operator|(PythonSet other) const { return PythonSet(bits_ | other.bits_); }
  bool operator==(const PythonSet&) const = default;

  // The newest that is no later than `python`, or else the oldest.
  Version nearest_to(const Version& python) const;
  // "2.7 or 3.5 to 3.8", "3.10 or newer"
  std::string str() const;

 private:
  explicit PythonSet(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = UINT32_MAX;
};

}  // namespace cudavet
