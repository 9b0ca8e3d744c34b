#include "common/platform/discovery.h"

#include <strings.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "common/platform/interfaces.h"

namespace parlour::platform {
namespace {

constexpr std::string_view kQueryMark = "PARLOUR?";
constexpr std::string_view kAnswerMark = "PARLOUR!";
constexpr std::size_t kPaddingBytes = 256;

bool ReadMarked(std::string_view mark, std::string_view datagram,
                google::protobuf::MessageLite& message) {
  if (!datagram.starts_with(mark)) return false;
  datagram.remove_prefix(mark.size());
#if GOOGLE_PROTOBUF_VERSION < 4'022'000
  const google::protobuf::LogSilencer silence;  // Else a stranger's bad UTF-8 prints an error.
#endif
  return message.ParseFromArray(datagram.data(), static_cast<int>(datagram.size()));
}

}  // namespace

bool DiscoveryIsOff() {
  const char* value = std::getenv(kNoDiscoveryVariable);
  if (value == nullptr) return false;
  return std::ranges::none_of(std::array{"", "0", "false", "no", "off"},
                              [value](const char* no) { return strcasecmp(value, no) == 0; });
}

std::string WriteQuery(const std::string& nonce) {
  v1::DiscoveryQuery query;
  query.set_nonce(nonce);
  query.set_padding(std::string(kPaddingBytes, '\0'));
  return std::string(kQueryMark) + query.SerializeAsString();
}

std::string WriteAnswer(const v1::DiscoveryAnswer& answer) {
  return std::string(kAnswerMark) + answer.SerializeAsString();
}

std::optional<v1::DiscoveryQuery> ReadQuery(std::string_view datagram) {
  v1::DiscoveryQuery query;
  if (!ReadMarked(kQueryMark, datagram, query)) return std::nullopt;
  if (query.nonce().size() > kLongestNonce) return std::nullopt;
  return query;
}

std::optional<v1::DiscoveryAnswer> ReadAnswer(std::string_view datagram) {
  v1::DiscoveryAnswer answer;
  if (!ReadMarked(kAnswerMark, datagram, answer)) return std::nullopt;
  if (answer.instance().empty() || answer.port() < 1 || answer.port() > kLargestPort) {
    return std::nullopt;
  }
  return answer;
}

}  // namespace parlour::platform
