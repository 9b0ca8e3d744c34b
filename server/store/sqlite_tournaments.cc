#include "server/store/sqlite_tournaments.h"

#include "server/room/naming.h"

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

void FillName(Database& database, parlour::v1::Player& player) {
  Query row = database.Prepare("SELECT name FROM players WHERE id = ?", player.id());
  player.set_name(row.Next() ? std::string(row.Bytes(0)) : room::kFormerName);
}

}  // namespace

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

Result<std::optional<Tournament>> SqliteTournaments::Find(const std::string& code) {
  return transactions_.Read([&](Database& database) -> std::optional<Tournament> {
    Query row = database.Prepare("SELECT state FROM tournaments WHERE code = ?", code);
    if (!row.Next()) return std::nullopt;
    Tournament tournament = TournamentIn(row);
    FillName(database, *tournament.mutable_organiser());
    for (auto& entrant : *tournament.mutable_entrants())
      FillName(database, *entrant.mutable_player());
    return tournament;
  });
}

Result<std::vector<Tournament>> SqliteTournaments::ListFor(const std::string& player, int limit) {
  // The state holds the ids of the organiser and the entrants as plain text.
  constexpr const char* kTheirs = R"sql(
    SELECT state FROM tournaments
    WHERE instr(state, ?1) OR group_id = (SELECT group_id FROM members WHERE player = ?2)
    ORDER BY key DESC LIMIT ?3)sql";
  return transactions_.Read([&](Database& database) {
    std::vector<Tournament> listed;
    for (Query row = database.Prepare(kTheirs, Blob{player}, player, std::int64_t{limit});
         row.Next();) {
      Tournament& tournament = listed.emplace_back(TournamentIn(row));
      tournament.clear_entrants();
      tournament.clear_rounds();
      FillName(database, *tournament.mutable_organiser());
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
