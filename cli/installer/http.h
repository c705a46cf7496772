#pragma once

#include <curl/curl.h>

#include <chrono>
#include <cstdint>
#include <functional>

#include "resolver/model/variables.h"

struct archive;

namespace cudavet {

struct Reply {
  enum class End { whole, missing, refused, bad_range, worth_retrying, hopeless };

  End end = End::whole;
  std::string reason;
  std::chrono::seconds retry_after{0};
};

// Receives each chunk of the body and its offset in the file.
using BodySink = std::function<void(std::uint64_t offset, std::string_view bytes)>;

// Requests the file from `offset` on; the server may send it from the start instead. The first call
// loads libcurl. Throws InputError if libcurl is missing, and whatever `sink` throws.
Reply http_get(const std::string& address, std::uint64_t offset, const Variables& environment,
               const BodySink& sink);

// libcurl's functions, which Linux and Windows obtain in different ways.
struct Curl {
  decltype(&curl_easy_init) make = nullptr;
  decltype(&curl_easy_cleanup) drop = nullptr;
  decltype(&curl_easy_setopt) set = nullptr;
  decltype(&curl_easy_getinfo) ask = nullptr;
  decltype(&curl_easy_perform) perform = nullptr;
  decltype(&curl_easy_strerror) describe = nullptr;
};

// Throws InputError if libcurl is unavailable.
Curl start_curl();

// Enables the archive format that NVIDIA uses for this OS in `reader`, and returns its name.
const char* support_archives(archive* reader);

}  // namespace cudavet
