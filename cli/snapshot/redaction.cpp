#include "cli/snapshot/redaction.h"

#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

bool is_in_word(char c) { return is_alphanumeric(c) || static_cast<unsigned char>(c) > '~'; }

// Ignores case, since one name is often spelled several ways: /home/jsmith, /data/JSmith.
std::size_t find_in(const std::string& value, const std::string& word, std::size_t from) {
  return lower(value).find(lower(word), from);
}

void replace_word(std::string& value, const std::string& word, const std::string& other) {
  for (std::size_t at = find_in(value, word, 0); at != std::string::npos;
       at = find_in(value, word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at > 0 && is_in_word(value[at - 1])) || (end < value.size() && is_in_word(value[end])))
      continue;
    value.replace(at, word.size(), other);
    at += other.size() - 1;
  }
}

void replace_folder(std::string& value, const std::string& name, const std::string& other) {
  for (std::size_t at = find_in(value, name, 1); at != std::string::npos;
       at = find_in(value, name, at + 1)) {
    const std::size_t end = at + name.size();
    if (has("/\\", value.substr(at - 1, 1)) && has("/\\:;", value.substr(end, 1)))
      value.replace(at, name.size(), other);
  }
}

// Names that identify nobody and also occur in meaningful paths.
bool is_common(const std::string& name) {
  return name.empty() ||
         contains(
             words("root user host nvidia cuda cudnn conda torch jax python ubuntu debian linux "
                   "local localhost lib bin usr opt home gpu"),
             lower(name));
}

}  // namespace

Redaction::Redaction(const Snapshot& snapshot, const std::string& home, const std::string& user,
                     const std::string& host)
    : home_(without_trailing_slashes(home)) {
  if (home_.size() < 2 || home_ == "/root") home_.clear();
  for (const auto& [name, other] :
       {std::pair(host, "host"), std::pair(host.substr(0, host.find('.')), "host"),
        std::pair(user, "user")}) {
    if (!is_common(name)) words_.emplace_back(name, other);
  }
  for (const Gpu& gpu : snapshot.gpus.value().value_or(std::vector<Gpu>()))
    uuids_.push_back(gpu.uuid);
}

void Redaction::hide_homes(std::string& value) {
  if (!home_.empty())
    replace_word(value, home_,
                 home_.starts_with("/home/") || is_windows_path(home_)
                     ? path_join(parent_of(home_), "user")
                     : "/home/user");
  for (const std::string& folder : Strings{"/home/", "/users/", "\\users\\"}) {
    for (std::size_t at = find_in(value, folder, 0); at != std::string::npos;
         at = find_in(value, folder, at)) {
      // On Windows a name may have spaces.
      const char* ends = value[at] == '\\' || value[at + 1] == 'U' ? "/\\:;'" : "/:;' ";
      at += folder.size();
      const std::string name = value.substr(at, value.find_first_of(ends, at) - at);
      if (name.empty()) continue;
      add_once(owners_of_homes_, name);
      const auto owner = std::ranges::find(owners_of_homes_, name);
      value.replace(at, name.size(), text("user{}", owner - owners_of_homes_.begin() + 1));
    }
  }
}

// CUDA_VISIBLE_DEVICES may hold a UUID prefix, so each GPU's UUID becomes one repeated digit.
void Redaction::hide_identifiers(std::string& value) const {
  constexpr std::string_view kDigits = "0123456789abcdef";
  for (const char* mark : {"GPU-", "MIG-"}) {
    for (std::size_t at = value.find(mark); at != std::string::npos;
         at = value.find(mark, at + 1)) {
      const std::size_t end =
          std::min(value.find_first_not_of("0123456789abcdefABCDEF-", at + 4), value.size());
      if (end < value.size() && is_alphanumeric(value[end])) continue;
      const std::string start = value.substr(at, end - at);
      const auto known = std::ranges::find_if(
          uuids_, [&](const std::string& uuid) { return uuid.starts_with(start); });
      const char digit =
          known == uuids_.end()
              ? kDigits.back()
              : kDigits[static_cast<std::size_t>(known - uuids_.begin()) % (kDigits.size() - 1)];
      for (std::size_t i = at + 4; i < end; ++i) value[i] = value[i] == '-' ? '-' : digit;
    }
  }
}

std::string Redaction::operator()(std::string value) {
  hide_homes(value);
  hide_identifiers(value);
  for (const auto& [word, other] : words_) {
    // A very short name, such as "so", also occurs in file names. Replace it only as a whole
    // folder.
    constexpr std::size_t kShortestWord = 3;
    if (word.size() < kShortestWord) {
      replace_folder(value, word, other);
    } else if (has(value, "/") || has(value, "\\") || has(value, "=") || has(value, "group ") ||
               lower(value) == lower(word)) {
      replace_word(value, word, other);
    }
  }
  return value;
}

}  // namespace cudavet
