#include "client/console/api/address.h"

#include <algorithm>
#include <cctype>

#include "common/text/text.h"

namespace parlour::client {
namespace {

bool FitsHost(unsigned char letter) {
  return std::isalnum(letter) != 0 ||
         std::string_view(".-_:%").find(static_cast<char>(letter)) != std::string_view::npos;
}

}  // namespace

Result<Address> ReadAddress(std::string_view typed) {
  const auto address = platform::ParseAddress(Folded(typed));
  if (!address || address->host.empty() || address->port == 0 ||
      !std::ranges::all_of(address->host, FitsHost)) {
    return Refuse(
        reason::kBadRequest,
        "\"{typed}\" is not an address. Give HOST or HOST:PORT, as in 192.168.1.20:{port}.",
        "typed"_a = Excerpt(typed), "port"_a = platform::kDefaultPort);
  }
  return *address;
}

bool IsLoopback(const Address& address) {
  return address.host == "localhost" || address.host == "::1" || address.host.starts_with("127.");
}

}  // namespace parlour::client
