#include "resolver/model/requirement.h"

namespace cudavet {

std::string normalised_name(std::string_view name) {
  std::string plain = lower(name);
  for (char& c : plain) {
    if (c == '_' || c == '.') c = '-';
  }
  plain.erase(
      std::unique(plain.begin(), plain.end(), [](char a, char b) { return a == '-' && b == '-'; }),
      plain.end());
  return plain;
}

std::optional<Requirement> Requirement::parse(std::string_view line) {
  std::string_view rest = trim(line);
  const auto* end = std::ranges::find_if(
      rest, [](char c) { return !is_alphanumeric(c) && c != '-' && c != '_' && c != '.'; });
  if (end == rest.begin() || !is_alphanumeric(rest.front()) || !is_alphanumeric(end[-1]))
    return std::nullopt;
  Requirement requirement{normalised_name({rest.begin(), end})};
  rest = trim({end, rest.end()});
  if (rest.starts_with('[')) {
    const std::size_t close = rest.find(']');
    if (close == std::string::npos) return std::nullopt;
    for (const std::string& extra : words(rest.substr(1, close - 1), ", \t")) {
      requirement.extras.push_back(normalised_name(extra));
      if (!all(requirement.extras.back(), [](char c) { return is_alphanumeric(c) || c == '-'; }))
        return std::nullopt;
    }
    rest = trim(rest.substr(close + 1));
  }

  // A semicolon is part of a URL unless a space comes before it.
  const bool has_url = rest.starts_with('@');
  const std::size_t cut = has_url ? rest.find(" ;") : rest.find(';');
  if (cut != std::string::npos) requirement.marker = trim(rest.substr(cut + (has_url ? 2 : 1)));
  rest = trim(rest.substr(0, cut));
  if (has_url) {
    requirement.url = trim(rest.substr(1));
    return requirement.url.empty() ? std::nullopt : std::optional(requirement);
  }
  if (rest.starts_with('(') && rest.ends_with(')')) rest = rest.substr(1, rest.size() - 2);
  auto specifier = Specifier::parse(rest);
  if (!specifier) return std::nullopt;
  requirement.specifier = std::move(*specifier);
  return requirement;
}

std::string Requirement::spelling() const {
  return name + (extras.empty() ? "" : "[" + join(extras, ",") + "]") + specifier.str();
}

}  // namespace cudavet
