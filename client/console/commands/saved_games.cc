#include "client/commands/saved_games.h"

#include <algorithm>
#include <set>
#include <utility>

#include "client/commands/sign_in.h"
#include "client/link/link.h"
#include "client/link/own_server.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

// Each may cost the menu two seconds.
constexpr std::size_t kMostSilentServers = 2;

Reply<std::vector<v1::RoomSummary>> RoomsOf(Link& link, const std::string& token) {
  const auto known = link.SignIn(token);
  if (known) return link.ListRooms(/*mine=*/true);
  if (known.error().Is(reason::kBadToken)) return std::vector<v1::RoomSummary>();
  return known.error();
}

// False if the server did not say.
bool GatherGames(const Memory& memory, std::vector<SavedGame>& games) {
  Identity identity(memory.server, memory.name);
  if (identity.in_use_elsewhere()) return true;
  const auto server = Reopen(memory.server);
  if (!server) return false;
  Link link(*server);
  if (!link.Answers()) return false;
  const auto rooms = RoomsOf(link, memory.token);
  if (!rooms) return false;
  std::set<std::string> codes;
  for (const v1::RoomSummary& room : *rooms) {
    codes.insert(room.code());
    games.push_back({memory, room});
  }
  if (codes != memory.games) identity.SetGames(std::move(codes));
  return true;
}

}  // namespace

std::vector<SavedGame> FindSavedGames(const Options& options) {
  std::vector<SavedGame> games;
  std::set<std::string> silent;
  for (Memory& memory : MemoriesWithGames()) {
    const std::string key = ServerKey(memory.server);
    if (options.name && Folded(*options.name) != Folded(memory.name)) continue;
    if (options.names_server()) {
      memory.server = ChosenServer(options);
      if (ServerKey(memory.server) != key) continue;
    }
    if (silent.contains(key) || (!memory.server.own && silent.size() >= kMostSilentServers)) {
      continue;
    }
    if (!GatherGames(memory, games)) silent.insert(key);
  }
  return games;
}

std::vector<Memory> MemoriesOfRoom(const std::string& code) {
  std::vector<Memory> memories = MemoriesWithGames();
  std::erase_if(memories, [&](const Memory& memory) {
    return std::ranges::count(memory.games, Folded(code), Folded) == 0;
  });
  return memories;
}

Reply<Endpoint> Reopen(Endpoint server) {
  // Its other players look for it on the port that it had.
  if (server.own) return FindOrStartOwnServer(*server.own, server.address.port);
  if (server.tls) {
    auto trust = ReadTrust(server.tls->ca_file);
    PARLOUR_TRY(trust);
    server.tls = *std::move(trust);
  }
  return server;
}

}  // namespace parlour::client
