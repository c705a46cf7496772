#include <archive.h>

#include "cli/installer/http.h"
#include "resolver/model/error.h"

namespace cudavet {

Curl start_curl() {
  if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK)
    throw InputError("Windows's network libraries do not start.");
  return {curl_easy_init,    curl_easy_cleanup, curl_easy_setopt,
          curl_easy_getinfo, curl_easy_perform, curl_easy_strerror};
}

const char* support_archives(archive* reader) {
  archive_read_support_format_zip_seekable(reader);
  return "zip";
}

}  // namespace cudavet
