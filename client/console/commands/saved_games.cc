#include "client/console/commands/saved_games.h"

#include <algorithm>
#include <set>
#include <utility>

#include "client/console/api/api_client.h"
#include "client/console/api/own_server.h"
#include "client/console/commands/sign_in.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

// Each may cost the menu two seconds.
constexpr std::size_t kMostSilentServers = 2;

ApiResult<std::vector<v1::RoomSummary>> RoomsOf(ApiClient& api, const std::string& token) {
  const auto known = api.SignIn(token);
  if (known) return api.ListRooms(/*mine=*/true);
  if (known.error().Is(reason::kBadToken)) return std::vector<v1::RoomSummary>();
  return known.error();
}

// False if the server did not say.
bool GatherGames(const SavedLogin& saved, std::vector<SavedGame>& games) {
  LoginFile file(saved.server, saved.name);
  if (file.in_use_elsewhere()) return true;
  const auto server = Reopen(saved.server);
  if (!server) return false;
  ApiClient api(*server);
  if (!api.Answers()) return false;
  const auto rooms = RoomsOf(api, saved.token);
  if (!rooms) return false;
  std::set<std::string> codes;
  for (const v1::RoomSummary& room : *rooms) {
    codes.insert(room.code());
    games.push_back({saved, room});
  }
  if (codes != saved.games) file.SetGames(std::move(codes));
  return true;
}

}  // namespace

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
    if (!GatherGames(saved, games)) silent.insert(key);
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
