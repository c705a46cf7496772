#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "resolver/model/version.h"
#include "resolver/util/fields.h"
#include "resolver/util/strings.h"

// The rows of the knowledge base. Each lists its keys once, in `fields`, for the YAML reader, the
// compiled form and `matrix` alike. Keys held in an optional, a list, a map or a bool may be left
// out. An overlay's row replaces the row with the same `key()`.
namespace cudavet {

using MaybeRange = std::optional<VersionRange>;
using MaybeText = std::optional<std::string>;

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
};

}  // namespace cudavet
