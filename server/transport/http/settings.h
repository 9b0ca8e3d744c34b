// What an operator can set about the HTTP side of the server.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace parlour::http {

struct Settings {
  std::vector<std::string> allowed_hosts;    // In lower case.
  std::vector<std::string> trusted_proxies;  // Canonical IP addresses.
  std::string public_url;  // With no slash at its end. Empty for the server's own address.
  std::filesystem::path web_folder;  // Empty for the web client that is built in.
};

}  // namespace parlour::http
