#include "cli/installer/http.h"

#include <array>
#include <memory>
#include <utility>

#include "cli/installer/progress.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using End = Reply::End;

struct Transfer {
  const Curl& curl;
  CURL* handle;
  const BodySink& sink;
  std::uint64_t offset;
  bool has_begun = false;
  std::exception_ptr failure = nullptr;

  long status() const {
    long code = 0;
    curl.ask(handle, CURLINFO_RESPONSE_CODE, &code);
    return code;
  }
};

constexpr long kPartialContent = 206;
constexpr long kFirstRedirect = 300;
constexpr long kProxyLogin = 407;

std::size_t take_body(char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
  auto& transfer = *static_cast<Transfer*>(context);
  if (transfer.status() >= kFirstRedirect) return 0;
  if (!std::exchange(transfer.has_begun, true) && transfer.status() != kPartialContent)
    transfer.offset = 0;
  try {
    transfer.sink(transfer.offset, {bytes, size});
  } catch (...) {
    transfer.failure = std::current_exception();
    return 0;
  }
  transfer.offset += size;
  return size;
}

int should_stop(void* /*context*/, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return is_interrupted() ? 1 : 0;
}

// Applies the variables that libcurl ignores: the CA settings and upper-case HTTP_PROXY.
void apply_variables(const Transfer& transfer, const std::string& address,
                     const Variables& environment) {
  const auto apply = [&](CURLoption option, std::initializer_list<const char*> names) {
    for (const char* name : names) {
      const std::string value = value_of(environment, name).value_or("");
      if (value.empty()) continue;
      // As for Python's requests, a bundle may be a folder of certificates.
      const bool is_bundle_folder = option == CURLOPT_CAINFO && is_folder(value);
      transfer.curl.set(transfer.handle, is_bundle_folder ? CURLOPT_CAPATH : option, value.c_str());
      return;
    }
  };
  apply(CURLOPT_CAPATH, {"SSL_CERT_DIR"});
  apply(CURLOPT_CAINFO, {"CURL_CA_BUNDLE", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"});
  if (address.starts_with("http://")) apply(CURLOPT_PROXY, {"http_proxy", "HTTP_PROXY"});
}

Reply reply_to_status(long status) {
  const std::string reason = text("the server answered {}", status);
  if (status == 404 || status == 410) return {End::missing, reason};
  if (status == 401 || status == 403)
    return {End::refused, reason + ": access is refused, by the server or by a proxy on the way"};
  if (status == kProxyLogin)
    return {
        End::hopeless,
        "the proxy answered 407: it wants a user and a password, and refuses any that were given"};
  if (status == 416) return {End::bad_range, reason};
  return {status >= 500 || status == 408 || status == 429 ? End::worth_retrying : End::hopeless,
          reason};
}

Reply reply_to_error(CURLcode code, std::string reason) {
  if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE)
    return {End::hopeless,
            reason +
                ". If your site has its own certificate authority, name its file in SSL_CERT_FILE"};
  if (code == CURLE_UNSUPPORTED_PROTOCOL)
    return {End::hopeless, "it redirects to an insecure or unsupported protocol"};
  if (code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_CONNECT)
    reason += ". Behind a proxy, set https_proxy";
  const bool is_final = code == CURLE_URL_MALFORMAT || code == CURLE_TOO_MANY_REDIRECTS;
  return {is_final ? End::hopeless : End::worth_retrying, reason};
}

}  // namespace

Reply http_get(const std::string& address, std::uint64_t offset, const Variables& environment,
               const BodySink& sink) {
  constexpr long kSecondsOfSilence = 30;
  constexpr long kMostRedirects = 10;
  // CURLOPT_REDIR_PROTOCOLS by number: it is deprecated, but old libcurl has no alternative.
  constexpr auto kRedirectProtocols = static_cast<CURLoption>(CURLOPTTYPE_LONG + 182);
  static const Curl kCurl = start_curl();
  const Curl& curl = kCurl;
  const std::unique_ptr<CURL, decltype(curl.drop)> owned(curl.make(), curl.drop);
  CURL* handle = owned.get();
  Transfer transfer{curl, handle, sink, offset};
  std::array<char, CURL_ERROR_SIZE> detail{};
  curl.set(handle, CURLOPT_URL, address.c_str());
  curl.set(handle, CURLOPT_USERAGENT, "cudavet");
  curl.set(handle, CURLOPT_NOSIGNAL, 1L);
  curl.set(handle, CURLOPT_ERRORBUFFER, detail.data());
  curl.set(handle, CURLOPT_SSL_VERIFYPEER, 1L);
  curl.set(handle, CURLOPT_SSL_VERIFYHOST, 2L);
  // Behind a corporate proxy, Windows often cannot reach the revocation lists. A certificate that
  // is known to be revoked is still refused.
  if (os::kIsWindows) curl.set(handle, CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
  curl.set(handle, CURLOPT_FOLLOWLOCATION, 1L);
  curl.set(handle, CURLOPT_MAXREDIRS, kMostRedirects);
  curl.set(handle, kRedirectProtocols,
           long{CURLPROTO_HTTPS} | (address.starts_with("http://") ? long{CURLPROTO_HTTP} : 0L));
  curl.set(handle, CURLOPT_CONNECTTIMEOUT, kSecondsOfSilence);
  curl.set(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl.set(handle, CURLOPT_LOW_SPEED_TIME, kSecondsOfSilence);
  curl.set(handle, CURLOPT_WRITEFUNCTION, take_body);
  curl.set(handle, CURLOPT_WRITEDATA, &transfer);
  curl.set(handle, CURLOPT_NOPROGRESS, 0L);
  curl.set(handle, CURLOPT_XFERINFOFUNCTION, should_stop);
  if (offset > 0) curl.set(handle, CURLOPT_RANGE, text("{}-", offset).c_str());
  apply_variables(transfer, address, environment);

  const CURLcode code = curl.perform(handle);
  if (transfer.failure) std::rethrow_exception(transfer.failure);
  stop_if_interrupted();
  if (transfer.status() >= 400 ||
      (transfer.status() >= kFirstRedirect && (code == CURLE_OK || code == CURLE_WRITE_ERROR))) {
    Reply reply = reply_to_status(transfer.status());
    curl_off_t seconds = 0;
    if (curl.ask(handle, CURLINFO_RETRY_AFTER, &seconds) == CURLE_OK)
      reply.retry_after = std::chrono::seconds(seconds);
    return reply;
  }
  if (code == CURLE_OK) return {};
  // Asking a proxy again with a wrong password can lock the account.
  long of_proxy = 0;
  curl.ask(handle, CURLINFO_HTTP_CONNECTCODE, &of_proxy);
  if (of_proxy == kProxyLogin || of_proxy == 403) return reply_to_status(of_proxy);
  return reply_to_error(code, detail.front() != '\0' ? detail.data() : curl.describe(code));
}

}  // namespace cudavet
