#include "resolver/util/secrets.h"

#include "resolver/util/strings.h"

namespace cudavet {
namespace {

constexpr std::string_view kAddressEnds = " \t\r\n\"'<>`";

std::size_t first_of(std::string_view content, std::string_view stops, std::size_t from) {
  return std::min(content.find_first_of(stops, from), content.size());
}

bool is_variable(std::string_view value) { return value.starts_with("${") && value.ends_with('}'); }

// Finds what lies between "://" and "@". A password may contain an unescaped slash.
void find_credentials(std::string_view content, Span address, std::vector<Span>& secrets) {
  const std::size_t begin = content.find("://", address.begin) + 3;
  const std::string_view rest = Span{begin, address.end}.in(content);
  const std::string_view authority = rest.substr(0, rest.find('/'));
  std::size_t at = authority.rfind('@');
  const std::size_t colon = authority.rfind(':');
  if (at == std::string::npos && colon != std::string::npos && !authority.ends_with(']') &&
      !all(authority.substr(colon + 1), is_digit) && !is_variable(authority.substr(colon + 1)))
    at = rest.find('@');
  if (at == std::string::npos) return;
  const std::string_view credentials = rest.substr(0, at);
  const bool is_ssh_login =
      has(Span{address.begin, begin}.in(content), "ssh") && !has(credentials, ":");
  if (!is_ssh_login && !is_variable(credentials.substr(credentials.find(':') + 1)))
    secrets.push_back({begin, begin + at});
}

// Some hosts take a token as a folder of the path.
void find_path_token(std::string_view content, Span address, std::vector<Span>& secrets) {
  constexpr std::size_t kShortestToken = 12;
  for (const std::string_view lead : {"/t/", ".fury.io/", "dl.cloudsmith.io/"}) {
    const std::size_t at = address.in(content).find(lead);
    if (at == std::string::npos) continue;
    const std::size_t begin = address.begin + at + lead.size();
    const Span folder{begin, std::min(first_of(content, "/", begin), address.end)};
    const std::string_view name = folder.in(content);
    // Forum threads also use /t/, and a public index has its owner's name in that position.
    const bool is_token =
        lead == "/t/" ? has(address.in(content), "conda") ||
                            (name.size() >= kShortestToken && (name[2] == '-' || !has(name, "-")))
                      : address.end > folder.end + 1 && name != "public" && name != "basic";
    if (is_token && !name.empty() && !is_variable(name)) secrets.push_back(folder);
  }
}

bool is_name_character(char c) { return is_alphanumeric(c) || c == '_' || c == '-'; }

// NAME=value, "name": "value" and --name value, also in a URL's query.
void find_settings(std::string_view content, std::string_view folded, std::vector<Span>& secrets) {
  for (const std::string_view name : {"token",
                                      "secret",
                                      "password",
                                      "passwd",
                                      "_key",
                                      "-key",
                                      "apikey",
                                      "?key",
                                      "&key",
                                      "?sig",
                                      "&sig",
                                      "signature",
                                      "credential",
                                      "_pass",
                                      "_pwd",
                                      "passphrase",
                                      "accountkey",
                                      "cookie",
                                      "wandb login",
                                      "sshpass -p",
                                      "password is",
                                      "bearer",
                                      "authorization: basic",
                                      "authorization: token"}) {
    for (std::size_t at = folded.find(name); at != std::string::npos;
         at = folded.find(name, at + 1)) {
      std::size_t word = at;
      while (word > 0 && at - word < 64 && is_name_character(folded[word - 1])) --word;
      const std::string_view after = folded.substr(at + name.size());
      const bool takes_next_word = folded.substr(word).starts_with("--") || name == "bearer" ||
                                   folded.substr(0, word).ends_with("env ") || has(name, " ");
      const bool is_set =
          after.starts_with('=') || after.starts_with(" = ") || after.starts_with("\": ") ||
          after.starts_with("': ") || after.starts_with("\"] = ") || after.starts_with("'] = ") ||
          (after.starts_with(": ") &&
           (word < at || name == "password" || name == "passphrase" || name == "cookie"));
      if (!is_set && !(takes_next_word && after.starts_with(' '))) continue;
      const std::size_t begin = folded.find_first_not_of("=: \"']", at + name.size());
      if (begin == std::string::npos) continue;
      const bool is_quoted = has("\"'", content.substr(begin - 1, 1));
      const Span value{begin, first_of(content, is_quoted ? "\r\n\"'" : " \t\r\n\"'&", begin)};
      if (!is_variable(value.in(content)) && value.end > value.begin) secrets.push_back(value);
    }
  }
}

// curl -u USER:PASSWORD, and docker login -u USER -p PASSWORD.
void find_logins(std::string_view content, std::vector<Span>& secrets) {
  for (std::size_t at = content.find(" -u "); at != std::string::npos;
       at = content.find(" -u ", at + 1)) {
    const Span user{at + 4, first_of(content, " \r\n", at + 4)};
    const std::size_t colon = user.in(content).find(':');
    if (colon != std::string::npos && !is_digit(user.in(content).front()) &&
        !has(user.in(content), "$") && !has(user.in(content), "\\"))
      secrets.push_back({user.begin + colon + 1, user.end});
    if (content.substr(user.end).starts_with(" -p ") && content.substr(0, at).ends_with("login"))
      secrets.push_back({user.end + 4, first_of(content, " \r\n", user.end + 4)});
  }
}

void find_prefixed_tokens(std::string_view content, std::vector<Span>& secrets) {
  constexpr std::size_t kShortestToken = 20;
  for (const std::string_view prefix :
       {"hf_", "ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "pypi-Ag", "sk-", "nvapi-"}) {
    for (std::size_t at = content.find(prefix); at != std::string::npos;
         at = content.find(prefix, at + 1)) {
      if (at > 0 && is_name_character(content[at - 1])) continue;
      Span token{at, at};
      while (token.end < content.size() && is_name_character(content[token.end])) ++token.end;
      // Require an upper-case letter, to skip names like hf_hub_download_with_retries.
      const std::string_view body = token.in(content).substr(prefix.size());
      if (body.size() >= kShortestToken && lower(body) != body) secrets.push_back(token);
    }
  }
}

}  // namespace

std::vector<Span> addresses_in(std::string_view content) {
  std::vector<Span> addresses;
  for (std::size_t at = content.find("://"); at != std::string::npos;
       at = content.find("://", addresses.back().end)) {
    std::size_t begin = at;
    while (begin > 0 && (is_alphanumeric(content[begin - 1]) || content[begin - 1] == '+')) --begin;
    // A password may contain quotes.
    const std::string_view authority =
        Span{at + 3, first_of(content, " \t\r\n/", at + 3)}.in(content);
    const bool has_password =
        authority.find(':') < authority.find_first_of(kAddressEnds) && has(authority, "@");
    addresses.push_back({begin, first_of(content, kAddressEnds,
                                         has_password ? at + 3 + authority.rfind('@') : at)});
  }
  return addresses;
}

std::string without_secrets(std::string_view content) {
  std::vector<Span> secrets;
  for (const Span& address : addresses_in(content)) {
    // One word may contain several comma-separated URLs.
    const std::string_view word = address.in(content);
    for (std::size_t at = word.find("://"); at != std::string::npos;) {
      const std::size_t next = word.find("://", at + 1);
      const Span one{address.begin + at - std::min<std::size_t>(at, 3),
                     address.begin + std::min(next, word.size())};
      find_credentials(content, one, secrets);
      find_path_token(content, one, secrets);
      at = next;
    }
  }
  find_settings(content, lower(content), secrets);
  find_prefixed_tokens(content, secrets);
  find_logins(content, secrets);
  std::sort(secrets.begin(), secrets.end(),
            [](const Span& a, const Span& b) { return a.begin < b.begin; });
  std::string masked;
  std::size_t done = 0;
  for (const Span& secret : secrets) {
    if (secret.begin >= done) masked.append(Span{done, secret.begin}.in(content)).append(kMask);
    done = std::max(done, secret.end);
  }
  return masked.append(content.substr(done));
}

}  // namespace cudavet
