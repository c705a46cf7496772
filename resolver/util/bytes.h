#pragma once

#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <string_view>

namespace cudavet {

// A substring, truncated at the end of `bytes`.
inline std::string_view bytes_from(std::string_view bytes, std::uint64_t offset,
                                   std::uint64_t size = UINT64_MAX) {
  return offset > bytes.size() ? std::string_view() : bytes.substr(offset, size);
}

// The C string that starts at `offset`; empty if that is out of range.
inline std::string_view string_at(std::string_view bytes, std::uint64_t offset) {
  bytes = bytes_from(bytes, offset);
  return bytes.substr(0, bytes.find('\0'));
}

// Reads a little-endian number; zero if it does not fit in `bytes`.
template <class Number = std::uint32_t>
Number number_at(std::string_view bytes, std::uint64_t offset) {
  if (bytes_from(bytes, offset).size() < sizeof(Number)) return 0;
  return boost::endian::endian_load<Number, sizeof(Number), boost::endian::order::little>(
      reinterpret_cast<const unsigned char*>(bytes.data() + offset));
}

}  // namespace cudavet
