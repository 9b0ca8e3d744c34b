#include "client/console/commands/invitation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <optional>
#include <string_view>

#include "client/console/commands/sign_in.h"
#include "common/platform/discovery.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

std::string ShellWord(std::string_view text) {
  std::string word = CleanLine(text);
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("/._-:").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::ranges::all_of(word, plain)) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return quoted + "'";
}

std::string ServerFlags(const Address& address, const std::optional<Tls>& tls) {
  std::string flags = " --server " + ShellWord(FormatAddress(address));
  if (tls) flags += tls->ca_file.empty() ? " --tls" : " --tls-ca " + ShellWord(tls->ca_file);
  return flags;
}

}  // namespace

Invitation InvitationTo(const v1::Room& room, const Endpoint& server,
                        std::span<const Address> addresses, bool named, bool server_has_password) {
  const bool here = IsLoopback(addresses.front());
  std::optional<Tls> tls = server.tls;
  const bool needs_copy = !here && tls && !tls->ca_file.empty();
  if (needs_copy) tls->ca_file = std::filesystem::path(tls->ca_file).filename().string();

  const auto link = [&](const Address& address) {
    return platform::WebUrl(address, tls.has_value()) + "/" + room.code();
  };
  Lines lines = {here ? "In a browser on this computer:" : "In any browser:"};
  for (const Address& address : addresses) lines.push_back("  " + link(address));
  lines.emplace_back(here ? "Others on this computer join with:" : "Others join with:");
  if (!here && !named && !tls && !platform::DiscoveryIsOff()) {
    Append(lines, {"  parlour join " + room.code(), "If that finds nothing:"});
  }
  for (const Address& address : addresses) {
    lines.push_back(fmt::format("  parlour{} join {}", ServerFlags(address, tls), room.code()));
  }
  if (needs_copy) lines.push_back(fmt::format("They need a copy of {}.", CleanLine(tls->ca_file)));
  if (server_has_password) lines.emplace_back("They will be asked for the server's password.");
  if (room.password_protected()) {
    lines.emplace_back("They will be asked for the room's password.");
  } else if (room.private_()) {
    lines.emplace_back("The room is not listed, but anyone who has its code can join.");
  }
  return {.lines = lines, .url = here ? "" : link(addresses.front())};
}

Lines ComeBackLines(const v1::Room& room, const SavedLogin& saved) {
  const Endpoint& server = saved.server;
  return {"Your seat is kept. Come back from the menu, or with:",
          fmt::format(
              "  parlour{}{} join {}", server.own ? "" : ServerFlags(server.address, server.tls),
              saved.name == LoginName() ? "" : " --name " + ShellWord(saved.name), room.code())};
}

}  // namespace parlour::client
