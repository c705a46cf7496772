#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "resolver/model/version.h"
#include "resolver/util/fields.h"
#include "resolver/util/strings.h"

// The rows of the knowledge base. Each lists its keys once, in `fields`, for the YAML reader, the
// compiled form and `matrix` alike. Keys held in an optional, a list, a map or a bool may be left
// out. An overlay's row replaces the row with the same `key()`.
namespace cudavet {

using MaybeRange = std::optional<VersionRange>;

// A value that is written as one string.
template <class T>
concept Spelled = requires(const T& value) {
  T::parse(value.str());
};

struct IgnoreField {
  void operator()(const char* /*key*/, const auto& /*value*/) const {}
};

template <class T>
concept HasFields = requires(T record, IgnoreField field) {
  record.fields(field);
};

struct Row {
  Strings source;
  MaybeText note;
  std::string location = "built in";  // file:line

  // Most lazy tables are unpacked whole, so their rows are all in one group.
  static std::string_view group() { return {}; }
};

// A large table whose rows are grouped by `group()`. A run needs a few groups at most, so those of
// the compiled form stay packed until they are asked for.
template <class T>
class LazyTable {
 public:
  using Unpack = std::vector<T> (*)(std::string_view bytes);
  using Packed = std::map<std::string, std::string_view, std::less<>>;

  LazyTable() = default;
  LazyTable(Packed packed, Unpack unpack) : packed_(std::move(packed)), unpack_(unpack) {}

  bool has(std::string_view group) const {
    return packed_.empty() ? !of(group).empty() : packed_.contains(group);
  }

  // The rows stay where they are until `rows` is called.
  std::span<const T> of(std::string_view group) const {
    if (const auto packed = packed_.find(group); packed != packed_.end()) {
      std::vector<T>& rows = unpacked_[packed->first];
      if (rows.empty()) rows = unpack_(packed->second);
      return rows;
    }
    const auto begin =
        std::ranges::partition_point(rows_, [&](const T& row) { return row.group() < group; });
    return {begin,
            std::find_if(begin, rows_.end(), [&](const T& row) { return row.group() != group; })};
  }

  // For a table that is one group.
  std::span<const T> whole() const { return of({}); }

  // The whole table. Whoever adds to it sorts it by group again.
  std::vector<T>& rows() {
    for (const auto& group : packed_) {
      for (T& row : unpack_(group.second)) rows_.push_back(std::move(row));
    }
    packed_.clear();
    unpacked_.clear();
    return rows_;
  }

 private:
  Packed packed_;
  Unpack unpack_ = nullptr;
  mutable std::map<std::string, std::vector<T>> unpacked_;
  std::vector<T> rows_;
};

}  // namespace cudavet
