#include "server/store/sqlite_tournaments.h"

#include <algorithm>

#include "server/room/naming.h"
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

StoredTournament WithNames(Database& database, Tournament tournament) {
  StoredTournament stored{std::move(tournament)};
  const auto fill = [&](parlour::v1::Player& player) {
    const auto name = NameInGroup(database, player.id(), stored.tournament.options().group());
    player.set_name(name.value_or(room::kFormerName));
    if (!name || IsBanned(database, player.id())) stored.gone.insert(player.id());
  };
  fill(*stored.tournament.mutable_organiser());
  for (auto& entrant : *stored.tournament.mutable_entrants()) fill(*entrant.mutable_player());
  return stored;
}

}  // namespace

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
  const std::string bytes = WithoutNames(tournament);
  return transactions_.Write([&](Database& database) {
    database.Run("INSERT OR IGNORE INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", id,
                 tournament.code(), tournament.organiser().id(), tournament.options().group(),
                 std::int64_t{tournament.phase()}, unix_time.count(), Blob{bytes});
    Query row = database.Prepare("SELECT code FROM tournaments WHERE id = ?", id);
    return row.Next() ? std::string(row.Bytes(0)) : "";
  });
}

Result<> SqliteTournaments::Update(const Tournament& tournament, Time unix_time) {
  const std::string bytes = WithoutNames(tournament);
  return transactions_.Write([&](Database& database) {
    database.Run("UPDATE tournaments SET phase = ?, changed_ms = ?, state = ? WHERE code = ?",
                 std::int64_t{tournament.phase()}, unix_time.count(), Blob{bytes},
                 tournament.code());
  });
}

Result<std::optional<StoredTournament>> SqliteTournaments::Find(const std::string& code) {
  return transactions_.Read([&](Database& database) {
    Query row = database.Prepare("SELECT state FROM tournaments WHERE code = ?", code);
    return row.Next() ? std::optional(WithNames(database, TournamentIn(row))) : std::nullopt;
  });
}

Result<std::vector<Tournament>> SqliteTournaments::WholeWith(const std::string& player) {
  constexpr const char* kTheirs =
      "SELECT state FROM tournaments WHERE instr(state, ?) ORDER BY key DESC LIMIT 1000";
  return transactions_.Read([&](Database& database) {
    std::vector<Tournament> tournaments;
    for (Query row = database.Prepare(kTheirs, Blob{player}); row.Next();)
      tournaments.push_back(WithNames(database, TournamentIn(row)).tournament);
    return tournaments;
  });
}

Result<std::vector<Tournament>> SqliteTournaments::ListFor(const std::string& player, int limit) {
  // The state holds the ids of the organiser and the entrants as plain text.
  constexpr const char* kTheirs = R"sql(
    SELECT state FROM tournaments
    WHERE instr(state, ?1) OR group_id IN (
      SELECT group_id FROM current_members WHERE player = ?2
      UNION SELECT group_id FROM current_organisers WHERE player = ?2)
    ORDER BY key DESC LIMIT ?3)sql";
  return transactions_.Read([&](Database& database) {
    std::vector<Tournament> listed;
    for (Query row = database.Prepare(kTheirs, Blob{player}, player, std::int64_t{limit});
         row.Next();) {
      Tournament tournament = TournamentIn(row);
      tournament.clear_entrants();
      tournament.clear_rounds();
      listed.push_back(WithNames(database, std::move(tournament)).tournament);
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
