#include "server/store/sqlite_tournaments.h"

#include <algorithm>

#include "server/room/naming.h"
#include "server/store/match_tables.h"
#include "server/store/room_names.h"
#include "server/store/sqlite_accounts.h"

namespace parlour::store {
namespace {

using parlour::v1::Tournament;

std::string WithoutNames(Tournament tournament) {
  tournament.mutable_organiser()->clear_name();
  for (auto& entrant : *tournament.mutable_entrants()) entrant.mutable_player()->clear_name();
  return tournament.SerializeAsString();
}

Tournament TournamentIn(const Query& row) {
  Tournament tournament;
  if (!tournament.ParseFromString(std::string(row.Bytes(0))))
    throw DamageError("a tournament is damaged");
  return tournament;
}

void FillNames(Database& database, StoredTournament& stored) {
  stored.gone.clear();
  const auto fill = [&](parlour::v1::Player& player) {
    const auto name = NameInGroup(database, player.id(), stored.tournament.options().group());
    player.set_name(name.value_or(room::kFormerName));
    if (!name || IsBanned(database, player.id())) stored.gone.insert(player.id());
  };
  fill(*stored.tournament.mutable_organiser());
  for (auto& entrant : *stored.tournament.mutable_entrants()) fill(*entrant.mutable_player());
}

void ListMatchesOnceEntriesClose(Database& database, const Tournament& tournament) {
  constexpr const char* kClose =
      "UPDATE tournaments SET takes_strangers = 0 WHERE code = ? AND takes_strangers RETURNING "
      "code";
  constexpr const char* kList = R"sql(
    UPDATE match_players SET private = 0 WHERE match_key IN (
      SELECT matches.key FROM rooms JOIN matches ON room = rooms.key
      WHERE tournament = ? AND tournament != ''))sql";
  const bool is_open = tournament.options().format() == parlour::v1::TOURNAMENT_FORMAT_SWISS &&
                       tournament.options().group().empty() &&
                       tournament.phase() != parlour::v1::TOURNAMENT_PHASE_FINISHED;
  if (!is_open && !FirstColumn(database.Prepare(kClose, tournament.code())).empty())
    database.Run(kList, tournament.code());
}

// Brings tournament_players into line with the tournament.
void IndexPlayersOf(Database& database, const Tournament& tournament) {
  constexpr const char* kListed = R"sql(
    SELECT player FROM tournament_players
    WHERE tournament = (SELECT key FROM tournaments WHERE code = ?))sql";
  constexpr const char* kRemove = R"sql(
    DELETE FROM tournament_players
    WHERE player = ? AND tournament = (SELECT key FROM tournaments WHERE code = ?))sql";
  constexpr const char* kAdd =
      "INSERT INTO tournament_players SELECT ?, key FROM tournaments WHERE code = ?";
  std::set<std::string> unlisted{tournament.organiser().id()};
  for (const auto& entrant : tournament.entrants()) unlisted.insert(entrant.player().id());
  for (const std::string& player : FirstColumn(database.Prepare(kListed, tournament.code()))) {
    if (unlisted.erase(player) == 0) database.Run(kRemove, player, tournament.code());
  }
  for (const std::string& player : unlisted) database.Run(kAdd, player, tournament.code());
}

constexpr const char* kLatestOfPlayer = R"sql(
  SELECT state, key FROM tournament_players CROSS JOIN tournaments ON key = tournament
  WHERE player = ? ORDER BY tournament DESC LIMIT ?)sql";

// The query gives its state and its key.
StoredTournament WholeTournamentIn(Database& database, const Query& row) {
  StoredTournament stored{TournamentIn(row)};
  FillNames(database, stored);
  auto& rounds = *stored.tournament.mutable_rounds();
  for (Query pairing = database.Prepare(
           "SELECT round, pairing FROM pairings WHERE tournament = ? ORDER BY round, place",
           row.Integer(1));
       pairing.Next();) {
    if (pairing.Integer(0) >= rounds.size()) rounds.Add();
    if (!rounds.rbegin()->add_pairings()->ParseFromString(std::string(pairing.Bytes(1))))
      throw DamageError("a tournament is damaged");
  }
  return stored;
}

}  // namespace

void UpdateTournament(Database& database, const TournamentUpdate& update) {
  const Tournament& tournament = update.tournament;
  database.Run("UPDATE tournaments SET phase = ?, state = ? WHERE code = ?",
               std::int64_t{tournament.phase()}, Blob{WithoutNames(tournament)}, tournament.code());
  for (const auto& [round, place, pairing] : update.pairings) {
    database.Run(
        "INSERT OR REPLACE INTO pairings SELECT key, ?, ?, ? FROM tournaments WHERE code = ?",
        std::int64_t{round}, std::int64_t{place}, Blob{pairing.SerializeAsString()},
        tournament.code());
  }
  IndexPlayersOf(database, tournament);
  ListMatchesOnceEntriesClose(database, tournament);
  for (const auto& [room, winners] : update.corrections) CorrectMatch(database, room, winners);
}

void DeleteTournamentsOnlyOf(Database& database, const std::string& organiser) {
  const auto is_own = [&](const auto& entrant) { return entrant.player().id() == organiser; };
  for (const std::string& bytes : FirstColumn(database.Prepare(
           "SELECT state FROM tournaments WHERE organiser = ? AND group_id = ''", organiser))) {
    Tournament tournament;
    if (tournament.ParseFromString(bytes) && std::ranges::all_of(tournament.entrants(), is_own))
      database.Run("DELETE FROM tournaments WHERE code = ?", tournament.code());
  }
}

Result<std::string> SqliteTournaments::Add(const std::string& id, const Tournament& tournament,
                                           Time unix_time) {
  constexpr const char* kInsert = R"sql(
    INSERT OR IGNORE INTO tournaments (id, code, organiser, group_id, phase, changed_ms, state)
    VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING key)sql";
  const std::string bytes = WithoutNames(tournament);
  return transactions_.Write([&](Database& database) {
    const bool added =
        !FirstColumn(database.Prepare(kInsert, id, tournament.code(), tournament.organiser().id(),
                                      tournament.options().group(),
                                      std::int64_t{tournament.phase()}, unix_time.count(),
                                      Blob{bytes}))
             .empty();
    if (added) IndexPlayersOf(database, tournament);
    Query row = database.Prepare("SELECT code FROM tournaments WHERE id = ?", id);
    return row.Next() ? std::string(row.Bytes(0)) : "";
  });
}

Result<> SqliteTournaments::Update(const TournamentUpdate& update, Time unix_time) {
  return transactions_.Write([&](Database& database) {
    UpdateTournament(database, update);
    database.Run("UPDATE tournaments SET changed_ms = ? WHERE code = ?", unix_time.count(),
                 update.tournament.code());
  });
}

Result<bool> SqliteTournaments::Refresh(StoredTournament& stored) {
  return transactions_.Read([&](Database& database) {
    FillNames(database, stored);
    return database.Prepare("SELECT 1 FROM tournaments WHERE code = ?", stored.tournament.code())
        .Next();
  });
}

Result<std::optional<StoredTournament>> SqliteTournaments::Find(const std::string& code) {
  return transactions_.Read([&](Database& database) {
    Query row = database.Prepare("SELECT state, key FROM tournaments WHERE code = ?", code);
    return row.Next() ? std::optional(WholeTournamentIn(database, row)) : std::nullopt;
  });
}

Result<std::vector<Tournament>> SqliteTournaments::WholeWith(const std::string& player) {
  constexpr std::int64_t kMost = 1'000;
  return transactions_.Read([&](Database& database) {
    std::vector<Tournament> tournaments;
    for (Query row = database.Prepare(kLatestOfPlayer, player, kMost); row.Next();)
      tournaments.push_back(WholeTournamentIn(database, row).tournament);
    return tournaments;
  });
}

Result<std::vector<Tournament>> SqliteTournaments::ListFor(const std::string& player, int limit) {
  constexpr const char* kGroups = R"sql(
    SELECT group_id FROM current_members WHERE player = ?1
    UNION ALL SELECT group_id FROM current_organisers WHERE player = ?1)sql";
  constexpr const char* kLatestOfGroup =
      "SELECT state, key FROM tournaments WHERE group_id = ? ORDER BY key DESC LIMIT ?";
  return transactions_.Read([&](Database& database) {
    std::map<std::int64_t, Tournament, std::greater<>> by_key;
    const auto take = [&](const char* sql, const std::string& id) {
      for (Query row = database.Prepare(sql, id, std::int64_t{limit}); row.Next();)
        by_key[row.Integer(1)] = TournamentIn(row);
    };
    take(kLatestOfPlayer, player);
    for (const std::string& group : FirstColumn(database.Prepare(kGroups, player)))
      take(kLatestOfGroup, group);
    std::vector<Tournament> listed;
    for (auto& [key, tournament] : by_key) {
      if (std::ssize(listed) == limit) break;
      StoredTournament stored{std::move(tournament)};
      stored.tournament.clear_entrants();
      FillNames(database, stored);
      listed.push_back(std::move(stored.tournament));
    }
    return listed;
  });
}

Result<std::vector<std::string>> SqliteTournaments::InPlay() {
  return transactions_.Read([](Database& database) {
    std::vector<std::string> codes;
    Query row = database.Prepare("SELECT code FROM tournaments WHERE phase IN (?, ?)",
                                 std::int64_t{parlour::v1::TOURNAMENT_PHASE_PLAYING},
                                 std::int64_t{parlour::v1::TOURNAMENT_PHASE_PAUSED});
    while (row.Next()) codes.emplace_back(row.Bytes(0));
    return codes;
  });
}

}  // namespace parlour::store
