#include "client/console/api/endpoint.h"

#include <fmt/core.h>

#include <filesystem>
#include <system_error>

#include "client/console/api/files.h"
#include "common/text/text.h"

namespace parlour::client {

ApiResult<Tls> ReadTrust(const std::string& ca_file) {
  if (ca_file.empty()) return Tls{};
  const auto text = ReadSmallFile(ca_file);
  if (!text) {
    return Failure{.message = fmt::format("Cannot read the certificate file {}: {}.",
                                          CleanLine(ca_file), text.error().message())};
  }
  if (text->find("-----BEGIN CERTIFICATE-----") == std::string::npos) {
    return Failure{.message = fmt::format(
                       "{} holds no PEM certificate. Give --tls-ca the certificate of the server "
                       "or of its authority.",
                       CleanLine(ca_file))};
  }
  std::error_code ignored;
  return Tls{.ca_file = std::filesystem::absolute(ca_file, ignored).string(),
             .certificates = *text};
}

std::string ServerKey(const Endpoint& server) {
  if (server.own) return *server.own == Reach::kNetwork ? "own network" : "own loopback";
  Address address = server.address;
  if (address.host == "localhost") address.host = LocalAddress().host;
  return (server.tls ? "tls " : "plain ") + FormatAddress(address);
}

}  // namespace parlour::client
