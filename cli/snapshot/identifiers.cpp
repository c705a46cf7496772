#include <algorithm>
#include <functional>
#include <unordered_map>
#include <vector>

#include "cli/snapshot/snapshot_file.h"
#include "resolver/util/pattern.h"

namespace cudavet {
namespace {

// The plain strings that are values of `key`. Inside a string a quote has a backslash before it, so
// the key is found only as a whole string.
std::vector<Span> values_of(std::string_view key, std::string_view content) {
  const std::boyer_moore_horspool_searcher searcher(key.begin(), key.end());
  std::vector<Span> values;
  for (const char* next = content.begin();
       (next = searcher(next, content.end()).second) != content.end();) {
    const auto after = static_cast<std::size_t>(next - content.begin());
    const std::size_t quote = content.find_first_not_of(": ", after);
    if (content[after] != ':' || quote == std::string_view::npos || content[quote] != '"') continue;
    const auto* end = std::find_if(content.begin() + quote + 1, content.end(),
                                   [](char c) { return c == '"' || c == '\\' || c < ' '; });
    if (end != content.end() && *end == '"')
      values.push_back({quote + 1, static_cast<std::size_t>(end - content.begin())});
  }
  return values;
}

}  // namespace

std::string without_identifiers(std::string_view content) {
  std::vector<Span> spans = values_of(R"("identity")", content);
  append(spans, values_of(R"("SLURM_JOB_ID")", content));
  const std::vector<Span> chosen = values_of(R"("CUDA_VISIBLE_DEVICES")", content);
  // Keep the UUIDs if GPUs are selected by UUID.
  if (all(chosen, [&](const Span& one) {
        return content.find_first_not_of("0123456789,", one.begin) == one.end;
      }))
    append(spans, values_of(R"("uuid")", content));
  sort_by(spans, &Span::begin);
  // Equal values stay equal, and different ones different.
  std::unordered_map<std::string_view, std::size_t> numbers;
  std::string result;
  result.reserve(content.size());
  std::size_t done = 0;
  for (const Span& span : spans) {
    if (span.begin < done || span.begin == span.end) continue;
    const auto number =
        numbers.try_emplace(content.substr(span.begin, span.end - span.begin), numbers.size())
            .first->second;
    // \1 is a safe marker, since JSON cannot contain that byte.
    result.append(content.substr(done, span.begin - done))
        .append("\1")
        .append(std::to_string(number));
    done = span.end;
  }
  return result.append(content.substr(done));
}

}  // namespace cudavet
