#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "resolver/util/strings.h"

namespace cudavet {

enum class FactState { unprobed, known, absent, failed };

constexpr std::string_view name(FactState state) {
  return name_in(state, {"unprobed", "known", "absent", "failed"});
}

// A value, or the reason why there is none, and where that answer came from.
template <class T>
class Fact {
 public:
  Fact() = default;

  static Fact known(T value, std::string origin) {
    return {FactState::known, std::move(value), std::move(origin)};
  }
  static Fact absent(std::string origin = {}) {
    return {FactState::absent, std::nullopt, std::move(origin)};
  }
  static Fact failed(std::string reason) {
    return {FactState::failed, std::nullopt, std::move(reason)};
  }

  FactState state() const { return state_; }
  bool is(FactState state) const { return state_ == state; }
  const std::string& origin() const { return origin_; }
  const std::optional<T>& value() const { return value_; }

  explicit operator bool() const { return value_.has_value(); }
  const T& operator*() const { return value_.value(); }
  const T* operator->() const { return &value_.value(); }

 private:
  Fact(FactState state, std::optional<T> value, std::string origin)
      : state_(state), value_(std::move(value)), origin_(std::move(origin)) {}

  FactState state_ = FactState::unprobed;
  std::optional<T> value_;
  std::string origin_;
};

}  // namespace cudavet
