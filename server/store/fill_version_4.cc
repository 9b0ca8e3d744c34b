#include "server/store/fill_version_4.h"

#include <fmt/format.h>

#include "server/room/marks.h"
#include "server/service/calendar.h"
#include "server/store/english_of_version_3.h"
#include "server/store/mark_tables.h"
#include "server/store/room_names.h"
#include "server/store/room_tables.h"
#include "server/store/sqlite_tournaments.h"

namespace parlour::store {
namespace {

// Format 3 kept no row for a member who was dropped, or whose group was deleted, yet their name
// must stay private. They are recognised by a seat that only a member could take, or by having
// marks in a record that have since been deleted from the group's.
void NoteFormerMember(Database& database, const std::string& player, const std::string& group) {
  database.Run(
      "INSERT OR IGNORE INTO members (player, group_id, name, dropped_ms) "
      "SELECT id, ?, name, 0 FROM players "
      "WHERE id = ? AND NOT EXISTS (SELECT 1 FROM groups WHERE organiser = players.id)",
      group, player);
}

// An erasure must reach a damaged room too. A player's id is stored there as plain text.
void IndexPlayersOfDamagedRoom(Database& database, const StoredRoom& room) {
  constexpr const char* kIndex = R"sql(
    INSERT OR IGNORE INTO room_players
    SELECT id, ? FROM batches, (SELECT id FROM players UNION SELECT player FROM erasures)
    WHERE key = ? AND instr(records, CAST(id AS BLOB)))sql";
  for (const std::int64_t batch : BatchKeys(database, room.id))
    database.Run(kIndex, room.key, batch);
}

void FillRoom(Database& database, const StoredRoom& room) {
  // If the first record is damaged, nobody knows whose the room was, and so nobody sees its
  // matches.
  std::string group = "unknown";
  std::string maker;
  bool is_tournament = false;
  bool members_only = false;
  std::string tournament;
  const bool intact = ScanIntactRecords(database, room.id, [&](const Record& record) {
    const parlour::v1::Event& event = record.event();
    if (event.has_room_created()) {
      group = event.room_created().group();
      maker = event.player().id();
      is_tournament = event.room_created().has_arrangement();
      members_only = event.room_created().policy().members_only();
      tournament = event.room_created().arrangement().tournament();
    }
    if (event.has_policy_changed()) members_only = event.policy_changed().policy().members_only();
    const bool joined_as_member =
        is_tournament
            ? event.has_room_created() || (event.has_joined() && !event.joined().spectator())
            : members_only && event.has_joined() && event.player().id() != maker;
    if (!group.empty() && joined_as_member) NoteFormerMember(database, event.player().id(), group);
    for (const parlour::v1::Mark& mark : record.marks()) {
      const std::string& player = mark.player().id();
      if (!group.empty() &&
          !database
               .Prepare("SELECT 1 FROM round_marks WHERE owner = ? AND player = ?", group, player)
               .Next())
        NoteFormerMember(database, player, group);
    }
    StoreRoomName(database, room.key, record);
    IndexPlayers(database, room.key, record);
  });
  if (!intact) IndexPlayersOfDamagedRoom(database, room);
  database.Run("UPDATE rooms SET group_id = ?, maker = ?, tournament = ? WHERE key = ?", group,
               maker, tournament, room.key);
  database.Run("UPDATE matches SET host = ? WHERE room = ?", maker, room.key);
}

// Format 3 kept a tournament's pairings inside it.
void MovePairings(Database& database, const std::string& state) {
  parlour::v1::Tournament tournament;
  if (!tournament.ParseFromString(state)) return;
  TournamentUpdate update;
  for (int round = 0; round < tournament.rounds_size(); ++round) {
    for (int place = 0; place < tournament.rounds(round).pairings_size(); ++place) {
      parlour::v1::Pairing pairing = tournament.rounds(round).pairings(place);
      const bool open = pairing.result() == parlour::v1::PAIRING_RESULT_UNSPECIFIED;
      pairing.set_in_play(open && tournament.phase() != parlour::v1::TOURNAMENT_PHASE_FINISHED);
      pairing.set_played(
          (!open && !pairing.room_id().empty() && !pairing.walkover() && !pairing.corrected()) ||
          database
              .Prepare("SELECT 1 FROM matches WHERE room = (SELECT key FROM rooms WHERE id = ?)",
                       pairing.room_id())
              .Next());
      update.pairings.push_back({round, place, pairing});
    }
  }
  tournament.clear_rounds();
  update.tournament = std::move(tournament);
  UpdateTournament(database, update);
}

// Format 3 stored only a room's code with a mark. Until a room's journal claims the mark, and for
// good if that history has expired, the code and the date stand in for the room's id.
std::string StandInRoom(const parlour::v1::Mark& mark) {
  return fmt::format("{} {}", mark.room_code(), LocalDate(Time(mark.unix_time_ms())));
}

void ConvertOldMarks(Database& database) {
  for (Query row = database.Prepare("SELECT owner, mark FROM old_round_marks ORDER BY key");
       row.Next();) {
    parlour::v1::Mark mark;
    if (!mark.ParseFromString(std::string(row.Bytes(1)))) continue;
    ReadMarkText(mark);
    InsertMark(database, StandInRoom(mark), ReadMarkOwner(std::string(row.Bytes(0)), mark), mark);
  }
  database.Script("DROP TABLE old_round_marks");
}

// Format 3 stored marks only for groups, training and daily puzzles. This puts the room's id on
// those, and adds the others.
void FillMarksOfRoom(Database& database, const std::string& room) {
  constexpr const char* kClaim = R"sql(
    UPDATE round_marks SET room = ? WHERE room = ? AND match_number = ? AND player = ? AND ended_ms = ? AND round = ?
    RETURNING 1)sql";
  std::string code;
  int match = 0;
  parlour::v1::Event::RoundStarted round;
  ScanIntactRecords(database, room, [&](const Record& record) {
    const parlour::v1::Event& event = record.event();
    if (event.has_room_created()) code = event.room_created().code();
    if (event.has_match_started()) match = event.match_started().match();
    if (event.has_round_started()) round = event.round_started();
    for (parlour::v1::Mark& mark : room::MarksOf(round, event.round_ended())) {
      mark.set_room_code(code);
      mark.set_match(match);
      mark.set_unix_time_ms(event.unix_time_ms());
      if (!database
               .Prepare(kClaim, room, StandInRoom(mark), std::int64_t{match}, mark.player().id(),
                        mark.unix_time_ms(), std::int64_t{mark.round()})
               .Next())
        InsertMark(database, room, {}, std::move(mark));
    }
  });
}

}  // namespace

void FillVersion4(Database& database) {
  std::vector<StoredRoom> rooms;
  for (Query row = database.Prepare("SELECT key, id FROM rooms"); row.Next();)
    rooms.push_back({row.Integer(0), std::string(row.Bytes(1))});
  ConvertOldMarks(database);
  for (const StoredRoom& room : rooms) {
    EditSealedRecords(database, room.id, ReadCause);
    FillRoom(database, room);
    FillMarksOfRoom(database, room.id);
  }
  for (const std::string& state : FirstColumn(database.Prepare("SELECT state FROM tournaments")))
    MovePairings(database, state);
  database.Run(
      "UPDATE ratings SET group_id = members.group_id FROM members WHERE members.player = "
      "ratings.player");
}

}  // namespace parlour::store
