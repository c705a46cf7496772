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

// Is given each piece of the body, and where in the file it belongs.
using BodySink = std::function<void(std::uint64_t offset, std::string_view bytes)>;

// One request, for the file from `offset` on. A server may send it from the start instead. The
// first call opens libcurl. Throws InputError without it, and whatever `sink` throws.
Reply http_get(const std::string& address, std::uint64_t offset, const Variables& environment,
               const BodySink& sink);

// The libraries that `install` reaches in another way on each system.
struct Curl {
  decltype(&curl_easy_init) make = nullptr;
  decltype(&curl_easy_cleanup) drop = nullptr;
  decltype(&curl_easy_setopt) set = nullptr;
  decltype(&curl_easy_getinfo) ask = nullptr;
  decltype(&curl_easy_perform) perform = nullptr;
  decltype(&curl_easy_strerror) describe = nullptr;
};

// Throws InputError if it cannot be had.
Curl start_curl();

// Lets `reader` read the kind of archive that NVIDIA makes for this system, and returns its name.
const char* support_archives(archive* reader);

}  // namespace cudavet
