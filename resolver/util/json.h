#pragma once

#include <nlohmann/json.hpp>

#include "resolver/util/format.h"
#include "resolver/util/strings.h"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(auto& json, const std::optional<T>& maybe) {
    if (maybe) json = *maybe;
  }
};

namespace cudavet {

// Output keeps keys in insertion order. Input uses a sorted map, as it may have thousands of keys.
using Json = nlohmann::ordered_json;
using JsonInput = nlohmann::json;

inline constexpr int kSchema = 1;

// A version, a range or a requirement is written as its text.
template <class T>
requires requires(const T& value) { value.str(); }
void to_json(Json& json, const T& value) { json = value.str(); }

inline Json unless_empty(const std::string& content) {
  return content.empty() ? Json() : Json(content);
}

template <class Items, class Describe>
Json each(const Items& items, Describe describe) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(std::invoke(describe, item));
  return list;
}

// Indented, in ASCII, ending in a newline. Bytes that are not UTF-8 become U+FFFD.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

// Flattens any value to one line, down to `depth` levels.
template <class Value>
std::string plain_text(const Value& value, int depth = 8) {
  if (value.is_string()) return value.template get<std::string>();
  if (value.is_number()) return value.dump();
  if (value.is_boolean()) return value == true ? "yes" : "no";
  if (depth == 0 || !value.is_structured()) return {};
  Strings pieces;
  for (const auto& item : value.items()) {
    const std::string piece = plain_text(item.value(), depth - 1);
    if (!piece.empty()) pieces.push_back(value.is_object() ? item.key() + "=" + piece : piece);
  }
  return join(pieces, ", ");
}

// A missing key reads as null, and null as empty.
template <class Value>
const Value& member_at(const Value& object, std::string_view key) {
  static const Value kNull;
  const auto found = object.find(std::string(key));
  return found == object.end() ? kNull : *found;
}

std::string text_at(const auto& object, std::string_view key) {
  return plain_text(member_at(object, key));
}
bool flag_at(const auto& object, std::string_view key) { return member_at(object, key) == true; }
std::int64_t number_at_key(const auto& object, std::string_view key) {
  return parse_integer(text_at(object, key)).value_or(0);
}

Strings texts_at(const auto& object, std::string_view key) {
  return list_of(member_at(object, key), [&](const auto& item) { return plain_text(item); });
}

// On bad input, calls `refuse` with the reason. `refuse` must throw.
JsonInput parse_json(std::string_view content, const auto& refuse) {
  // The JSON library has no nesting limit, and each level takes memory.
  constexpr int kDeepest = 64;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < content.size(); ++at) {
    const char c = content[at];
    if (c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (!in_string) depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    if (depth > kDeepest) refuse(text("it is nested deeper than the limit of {}", kDeepest));
  }
  try {
    return JsonInput::parse(content);
  } catch (const JsonInput::parse_error& error) {
    refuse(content.empty() ? "it is empty" : text("it is not JSON (at byte {})", error.byte));
  } catch (const JsonInput::out_of_range&) {
    refuse("one of its numbers is too large");
  }
  return {};
}

}  // namespace cudavet
