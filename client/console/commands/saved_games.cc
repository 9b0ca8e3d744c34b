#include "client/console/commands/saved_games.h"

#include <algorithm>
#include <set>
#include <utility>

#include "client/console/api/own_server.h"
#include "client/console/api/saved_tokens.h"
#include "client/console/commands/locate.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// Each server that does not answer delays the menu by two seconds.
constexpr std::size_t kMostSilentServers = 2;

// False if the server did not answer.
bool AddGamesOf(const SavedLogin& saved, std::vector<SavedGame>& games) {
  LoginFile file(saved.server, saved.name);
  if (file.in_use_elsewhere()) return true;
  const auto server = Reopen(saved.server);
  if (!server) return false;
  ApiClient api(*server);
  if (!api.Answers()) return false;
  const auto found = FindTokens(saved, api);
  if (!found) return false;
  if (std::ranges::count(*found, saved.token) == 0) {
    file.SetGames({});
    return true;
  }
  if (const auto known = api.SignIn(saved.token); !known) {
    const bool forgotten = known.error().Is(reason::kBadToken);
    if (forgotten) file.SetGames({});
    return forgotten;
  }
  const auto rooms = RefreshSavedGames(file, api);
  if (!rooms) return false;
  for (const v1::RoomSummary& room : *rooms) games.push_back({saved, room});
  return true;
}

}  // namespace

ApiResult<std::vector<v1::RoomSummary>> RefreshSavedGames(LoginFile& file, const ApiClient& api) {
  auto rooms = api.ListRooms(/*mine=*/true);
  PARLOUR_TRY(rooms);
  std::set<std::string> codes;
  for (const v1::RoomSummary& room : *rooms) codes.insert(room.code());
  if (codes != file.saved().games) file.SetGames(std::move(codes));
  return rooms;
}

std::vector<SavedGame> FindSavedGames(const Options& options) {
  std::vector<SavedGame> games;
  std::set<std::string> silent;
  for (SavedLogin& saved : LoginsWithGames()) {
    const std::string key = ServerKey(saved.server);
    if (options.name && Folded(*options.name) != Folded(saved.name)) continue;
    if (options.names_server()) {
      saved.server = ChosenServer(options);
      if (ServerKey(saved.server) != key) continue;
    }
    if (silent.contains(key) || (!saved.server.own && silent.size() >= kMostSilentServers)) {
      continue;
    }
    if (!AddGamesOf(saved, games)) silent.insert(key);
  }
  return games;
}

std::vector<SavedLogin> LoginsInRoom(const std::string& code) {
  std::vector<SavedLogin> logins = LoginsWithGames();
  std::erase_if(logins, [&](const SavedLogin& saved) {
    return std::ranges::count(saved.games, Folded(code), Folded) == 0;
  });
  return logins;
}

ApiResult<Endpoint> Reopen(Endpoint server) {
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
