#include <archive.h>
#include <dlfcn.h>

#include "cli/installer/http.h"
#include "resolver/model/error.h"

namespace cudavet {

Curl start_curl() {
  void* handle = nullptr;
  std::string reason;
  for (const char* name : {"libcurl.so.4", "libcurl-gnutls.so.4"}) {
    if (!handle) handle = ::dlopen(name, RTLD_NOW | RTLD_LOCAL);
    if (!handle && reason.empty()) reason = ::dlerror();
  }
  const auto find = [&]<class Function>(const char* name, Function& function) {
    function = reinterpret_cast<Function>(::dlsym(handle, name));
    return function != nullptr;
  };
  Curl curl;
  decltype(&curl_global_init) start = nullptr;
  if (!handle || !find("curl_global_init", start) || !find("curl_easy_init", curl.make) ||
      !find("curl_easy_cleanup", curl.drop) || !find("curl_easy_setopt", curl.set) ||
      !find("curl_easy_getinfo", curl.ask) || !find("curl_easy_perform", curl.perform) ||
      !find("curl_easy_strerror", curl.describe) || start(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
    throw InputError(
        "downloading needs libcurl, which does not load ({}). Install it, or fetch the files "
        "another way and use --from or a --mirror that is a folder.",
        handle ? "the file of that name does not work as libcurl" : reason);
  }
  return curl;
}

const char* support_archives(archive* reader) {
  archive_read_support_format_tar(reader);
  archive_read_support_filter_xz(reader);
  archive_read_support_filter_gzip(reader);
  archive_read_support_filter_bzip2(reader);
  archive_read_support_filter_zstd(reader);
  return "tar";
}

}  // namespace cudavet
