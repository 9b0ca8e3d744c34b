#include "server/alerts/http.h"

#include <curl/curl.h>
#include <fmt/core.h>

#include <asio/ip/address_v4.hpp>
#include <cstdlib>
#include <memory>
#include <nlohmann/json.hpp>

#include "common/text/text.h"

namespace parlour::alerts {
namespace {

constexpr long kConnectSeconds = 10;
constexpr long kRequestSeconds = 30;

template <typename T, auto Free>
struct Deleter {
  void operator()(T* handle) const { Free(handle); }
};
template <typename T, auto Free>
using Owned = std::unique_ptr<T, Deleter<T, Free>>;

// Empty if the URL has no such part.
std::string PartOf(CURLU* url, CURLUPart which) {
  char* part = nullptr;
  curl_url_get(url, which, &part, 0);
  const Owned<char, curl_free> owned(part);
  return owned ? owned.get() : "";
}

bool IsLoopback(const std::string& host) {
  asio::error_code error;
  if (const auto address = asio::ip::make_address_v4(host, error); !error)
    return address.is_loopback();
  return host == "localhost" || host.ends_with(".localhost") || host == "[::1]";
}

std::size_t KeepStart(char* bytes, std::size_t size, std::size_t count, void* body) {
  constexpr std::size_t kLongestBody = 8'192;
  std::string& kept = *static_cast<std::string*>(body);
  kept.append(bytes, std::min(size * count, kLongestBody - kept.size()));
  return size * count;
}

// Twilio and ntfy both give a number in the field `code`.
std::string SummaryOf(long status, const std::string& body) {
  const auto error = nlohmann::json::parse(body, nullptr, /*allow_exceptions=*/false);
  if (!error.contains("code") || !error["code"].is_number_integer())
    return fmt::format("HTTP {}", status);
  return fmt::format("HTTP {}, error code {}", status, error["code"].dump());
}

// The curl program reads these variables, but its library does not.
void TrustAsTheEnvironmentSays(CURL* easy) {
  for (const auto& [variable, option] :
       {std::pair{"SSL_CERT_FILE", CURLOPT_CAINFO}, std::pair{"SSL_CERT_DIR", CURLOPT_CAPATH}}) {
    const char* path = std::getenv(variable);
    if (path != nullptr && *path != '\0') curl_easy_setopt(easy, option, path);
  }
}

void Prepare(CURL* easy, const HttpRequest& request, curl_slist* headers, std::string& body) {
  TrustAsTheEnvironmentSays(easy);
  curl_easy_setopt(easy, CURLOPT_URL, (request.service.text + request.path).c_str());
  curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(easy, CURLOPT_USERAGENT, "parlour-server/" PARLOUR_VERSION);
  curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request.body.c_str());
  curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, &KeepStart);
  curl_easy_setopt(easy, CURLOPT_WRITEDATA, &body);
  curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
  curl_easy_setopt(easy, CURLOPT_TIMEOUT, kRequestSeconds);
  curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);  // Cancelling does not wait for a DNS look-up.
  if (request.service.loopback) curl_easy_setopt(easy, CURLOPT_PROXY, "");
  if (!request.user.empty()) {
    curl_easy_setopt(easy, CURLOPT_USERNAME, request.user.c_str());
    curl_easy_setopt(easy, CURLOPT_PASSWORD, request.password.c_str());
  }
}

// Like curl_easy_perform, but returns as soon as a stop is requested.
CURLcode Perform(CURL* easy, const std::stop_token& stop) {
  const Owned<CURLM, curl_multi_cleanup> multi(curl_multi_init());
  if (curl_multi_add_handle(multi.get(), easy) != CURLM_OK) return CURLE_FAILED_INIT;
  const std::stop_callback interrupt(stop, [&] { curl_multi_wakeup(multi.get()); });
  int running = 0;
  while (!stop.stop_requested() && curl_multi_perform(multi.get(), &running) == CURLM_OK &&
         running > 0) {
    curl_multi_poll(multi.get(), nullptr, 0, 1'000, nullptr);
  }
  int unread = 0;
  const CURLMsg* ending = curl_multi_info_read(multi.get(), &unread);
  const CURLcode code = ending ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
  curl_multi_remove_handle(multi.get(), easy);
  return code;
}

}  // namespace

Result<BaseUrl, std::string> ReadBaseUrl(const std::string& typed) {
  const Owned<CURLU, curl_url_cleanup> url(curl_url());
  const bool parsed = curl_url_set(url.get(), CURLUPART_URL, CleanLine(typed).c_str(), 0) == 0;
  const std::string scheme = PartOf(url.get(), CURLUPART_SCHEME);
  if (!parsed || (scheme != "http" && scheme != "https")) {
    return std::string("must be a URL that begins with https:// or http://");
  }
  for (const auto part :
       {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY, CURLUPART_FRAGMENT}) {
    if (!PartOf(url.get(), part).empty()) return std::string("must have no user, password, ? or #");
  }
  std::string text = PartOf(url.get(), CURLUPART_URL);
  text.erase(text.find_last_not_of('/') + 1);
  return BaseUrl{.text = text,
                 .tls = scheme == "https",
                 .loopback = IsLoopback(Folded(PartOf(url.get(), CURLUPART_HOST)))};
}

std::string FormEscaped(std::string_view value) {
  const Owned<char, curl_free> escaped(curl_easy_escape(nullptr, std::string(value).c_str(), 0));
  return escaped ? escaped.get() : "";
}

HttpResponse Post(const HttpRequest& request, const std::stop_token& stop) {
  Owned<curl_slist, curl_slist_free_all> headers;
  for (const std::string& header : request.headers) {
    headers.reset(curl_slist_append(headers.release(), header.c_str()));
  }
  const Owned<CURL, curl_easy_cleanup> easy(curl_easy_init());
  if (!easy) return {.summary = curl_easy_strerror(CURLE_FAILED_INIT)};
  std::string body;
  Prepare(easy.get(), request, headers.get(), body);
  const CURLcode code = Perform(easy.get(), stop);

  // A status counts even if the body was cut short: the provider has decided by then.
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(easy.get(), CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(easy.get(), CURLINFO_RETRY_AFTER, &retry_after);
  if (status < 200) return {.summary = curl_easy_strerror(code)};
  return {.status = static_cast<int>(status),
          .retry_after = std::chrono::seconds(retry_after),
          .summary = SummaryOf(status, body)};
}

}  // namespace parlour::alerts
