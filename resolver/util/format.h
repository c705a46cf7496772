#pragma once

#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

#include <string>
#include <string_view>

namespace cudavet {
namespace detail {

std::string format_erased(std::string_view pattern, fmt::format_args arguments);

template <class T>
decltype(auto) printable(const T& value) {
  if constexpr (requires { value.str(); }) {
    return value.str();
  } else if constexpr (requires { name(value); }) {
    return name(value);
  } else {
    return value;
  }
}

template <class T>
using Printable = const std::remove_cvref_t<decltype(printable(std::declval<const T&>()))>&;

}  // namespace detail

template <class... Args>
using Format = fmt::format_string<detail::Printable<Args>...>;

// fmt::format, with most of fmt compiled once. Also formats any type with `str()` or `name(…)`.
template <class... Args>
std::string text(Format<Args...> pattern, const Args&... arguments) {
#if FMT_VERSION >= 110100
  const fmt::string_view view = pattern.get();
#else
  const fmt::string_view view = pattern;
#endif
  return [&](const auto&... values) {
    return detail::format_erased({view.data(), view.size()}, fmt::make_format_args(values...));
  }(detail::printable(arguments)...);
}

}  // namespace cudavet
