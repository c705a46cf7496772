#include "resolver/util/unicode.h"

#include <array>
#include <boost/nowide/utf/utf.hpp>
#include <cstdint>

#include "resolver/util/format.h"
#include "resolver/util/strings.h"

namespace cudavet {

std::size_t harmless_character(std::string_view value) {
  namespace utf = boost::nowide::utf;
  const char* end = value.data();
  const utf::code_point code = utf::utf_traits<char>::decode(end, value.data() + value.size());
  const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return utf::is_valid_codepoint(code) && !is_control && !reorders
             ? static_cast<std::size_t>(end - value.data())
             : 0;
}

std::string printable(std::string_view value, std::string_view special) {
  std::string result;
  while (!value.empty()) {
    const std::size_t length = harmless_character(value);
    if (has(special, value.substr(0, 1))) result += '\\';
    result += length > 0 ? std::string(value.substr(0, length))
                         : text("\\x{:02x}", unsigned{static_cast<unsigned char>(value[0])});
    value.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

}  // namespace cudavet
