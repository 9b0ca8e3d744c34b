// The options that every command shares, and the program's exit statuses.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/console/api/endpoint.h"

namespace parlour::client {

class CommandTable;

struct Options {
  std::optional<Address> server;
  std::optional<std::string> name;
  std::string login_code;  // Signs in as its player, in place of the name.
  std::optional<Tls> tls;
  std::string password;            // The server's.
  bool saved_player_only = false;  // Fail, rather than make a new player.
  bool plain = false;              // Line by line, even at a terminal.
  bool json = false;
  Reach reach = Reach::kThisComputer;  // Who can connect to a server that the console starts.

  // Whether the user chose a server or TLS. If not, the console finds or starts a server without
  // TLS.
  bool names_server() const { return server || tls; }
};

enum class Exit : std::uint8_t {
  kDone = 0,
  kFailed = 1,
  kWrongUsage = 2,
  kInterrupted = 130,  // As shells report a program that Ctrl-C ended.
};

// Writes the sentence to standard error, and gives the status back.
Exit PrintError(std::string_view sentence, Exit status = Exit::kFailed);

}  // namespace parlour::client
