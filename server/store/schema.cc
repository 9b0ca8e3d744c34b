#include "server/store/schema.h"

#include <fmt/core.h>

#include <array>

#include "common/crypto/digest.h"
#include "server/store/fill_version_4.h"
#include "server/telemetry/log.h"

namespace parlour::store {
namespace {

constexpr std::int64_t kApplicationId = 0x50524C52;  // "PRLR"

// Reading every page of a larger file would make start-up grow with history. Damage there is found
// by each batch's checksum when it is read.
constexpr std::uintmax_t kLargestFullyChecked = std::uintmax_t{8} * 1024 * 1024;

// A room's batches form a linked list from its head, and are not indexed by room: an index would
// dirty a page for every room in every commit. `marks`, which version 4 renames to `batch_index`,
// lets a reader start part of the way along.
constexpr const char* kVersion1 = R"sql(
CREATE TABLE players (
  token_hash BLOB PRIMARY KEY,
  id TEXT NOT NULL,
  name TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE rooms (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  code TEXT NOT NULL,
  private INTEGER NOT NULL,
  revision INTEGER NOT NULL,  -- 0 while the room is being deleted
  head INTEGER NOT NULL,      -- its latest batch
  closed_ms INTEGER           -- since 1970; NULL while it lives
);
CREATE INDEX rooms_by_closing ON rooms (closed_ms);

CREATE TABLE batches (
  key INTEGER PRIMARY KEY,
  previous INTEGER NOT NULL,  -- the room's batch before this, or 0
  follows INTEGER NOT NULL,   -- the revision before this batch's first
  checksum INTEGER NOT NULL,
  records BLOB NOT NULL       -- a parlour.store.v1.Batch
);

CREATE TABLE marks (
  room INTEGER NOT NULL,
  revision INTEGER NOT NULL,  -- the last in the batch
  batch INTEGER NOT NULL,
  PRIMARY KEY (room, revision)
) WITHOUT ROWID;

CREATE TABLE matches (
  key INTEGER PRIMARY KEY,  -- rises in the order in which they ended
  room INTEGER NOT NULL,
  code TEXT NOT NULL,       -- the room's
  summary BLOB NOT NULL     -- a parlour.v1.Match
);
CREATE INDEX matches_by_room ON matches (room);
CREATE INDEX matches_by_code ON matches (code);

CREATE TABLE match_players (
  player TEXT NOT NULL,
  private INTEGER NOT NULL,  -- the room's, so that a list need not step over hidden matches
  match_key INTEGER NOT NULL,
  PRIMARY KEY (player, private, match_key)
) WITHOUT ROWID;
CREATE INDEX match_players_by_match ON match_players (match_key);

CREATE TABLE ratings (
  game INTEGER NOT NULL,  -- a parlour.v1.Game
  player TEXT NOT NULL,
  name TEXT NOT NULL,     -- in their latest rated match
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  matches INTEGER NOT NULL,
  PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX ratings_by_rating ON ratings (game, rating, player);

CREATE TABLE outbox (
  key INTEGER PRIMARY KEY,
  way INTEGER NOT NULL,         -- the field number in parlour.v1.AlertDestination
  written_ms INTEGER NOT NULL,  -- since 1970, as is due_ms
  due_ms INTEGER NOT NULL,
  failures INTEGER NOT NULL DEFAULT 0,
  sealed BLOB NOT NULL          -- a parlour.store.v1.Alert
);
CREATE INDEX outbox_by_due ON outbox (way, due_ms);

CREATE TABLE alert_days (
  day INTEGER PRIMARY KEY,  -- since 1970, in UTC
  alerts INTEGER NOT NULL   -- how many the outbox took in
);
)sql";

constexpr const char* kVersion2 = R"sql(
CREATE TABLE key_check (
  sealed BLOB NOT NULL  -- an empty text, sealed with the key in use, in the only row
);
)sql";

constexpr const char* kVersion3 = R"sql(
CREATE TABLE tokens (
  key INTEGER PRIMARY KEY,  -- rises in the order in which they were issued
  hash BLOB NOT NULL UNIQUE,
  player TEXT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);
INSERT INTO tokens (hash, player) SELECT token_hash, id FROM players;

ALTER TABLE players RENAME TO old_players;
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    banned INTEGER NOT NULL DEFAULT 0,
    seen_ms INTEGER  -- since 1970; NULL until maintenance has first noted it
  ) WITHOUT ROWID;
  CREATE INDEX players_by_seen ON players (seen_ms);
  CREATE TABLE erasures (
    player TEXT PRIMARY KEY,  -- who is being forgotten
    name TEXT NOT NULL        -- emptied once their history has been rewritten
  ) WITHOUT ROWID;
  INSERT OR IGNORE INTO players (id, name) SELECT id, name FROM old_players;
DROP TABLE old_players;
CREATE INDEX ratings_by_player ON ratings (player);

CREATE TABLE sign_in_codes (
  player TEXT PRIMARY KEY,
  digest BLOB NOT NULL UNIQUE,  -- of the code, with the key
  expires_ms INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE groups (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  organiser TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX groups_by_organiser ON groups (organiser);

CREATE TABLE members (
  player TEXT PRIMARY KEY,
  group_id TEXT NOT NULL,
  name TEXT NOT NULL,  -- as the organiser listed it
  code_digest BLOB NOT NULL,
  sealed_code BLOB NOT NULL
) WITHOUT ROWID;
CREATE INDEX members_by_group ON members (group_id);
CREATE INDEX members_by_code ON members (code_digest);

CREATE TABLE round_marks (
  key INTEGER PRIMARY KEY,
  owner TEXT NOT NULL,  -- the record's marks_for
  player TEXT NOT NULL,
  ended_ms INTEGER NOT NULL,
  points INTEGER NOT NULL,
  mark BLOB NOT NULL    -- a parlour.v1.Mark, without the player's name
);
CREATE INDEX round_marks_by_owner ON round_marks (owner, player, points);
  CREATE INDEX round_marks_by_time ON round_marks (ended_ms);

CREATE TABLE alert_shares (
    day INTEGER NOT NULL,  -- as in alert_days; earlier days are deleted
    player TEXT NOT NULL,
    alerts INTEGER NOT NULL,
    PRIMARY KEY (day, player)
  ) WITHOUT ROWID;

  CREATE TABLE tournaments (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,  -- the same for a repeat of the request that made it
    code TEXT NOT NULL UNIQUE,
    organiser TEXT NOT NULL,
    group_id TEXT NOT NULL,
    phase INTEGER NOT NULL,   -- a parlour.v1.TournamentPhase
    changed_ms INTEGER NOT NULL,
    state BLOB NOT NULL       -- a parlour.v1.Tournament, without names or standings
  );

  ALTER TABLE matches ADD host TEXT;
CREATE INDEX matches_by_host ON matches (host);
)sql";

constexpr const char* kVersion4 = R"sql(
-- A member's code or an organiser's key.
CREATE TABLE lasting_codes (
  player TEXT PRIMARY KEY,
  digest BLOB NOT NULL,  -- of the code, with the key
  sealed BLOB NOT NULL,
  saved INTEGER NOT NULL DEFAULT 0  -- the organiser has said that they keep a copy
) WITHOUT ROWID;
CREATE INDEX lasting_codes_by_digest ON lasting_codes (digest);
INSERT INTO lasting_codes (player, digest, sealed) SELECT player, code_digest, sealed_code FROM members;

-- Every player who was made from a group's list. A row outlasts its group, to keep the name private.
ALTER TABLE members RENAME TO old_members;
CREATE TABLE members (
  player TEXT PRIMARY KEY,
  group_id TEXT NOT NULL,
  name TEXT NOT NULL,  -- as the organiser listed it, shortened to fit a room
  whole_name TEXT,     -- NULL if only `name` is known
  dropped_ms INTEGER,  -- since 1970, or 0 once they can no longer be restored
  asked_to_be_forgotten INTEGER NOT NULL DEFAULT 0,
  points INTEGER NOT NULL DEFAULT 0,  -- in the league table, as is rounds; triggers keep both
  rounds INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO members (player, group_id, name) SELECT player, group_id, name FROM old_members;
DROP TABLE old_members;
CREATE INDEX members_by_group ON members (group_id);
CREATE INDEX members_by_dropping ON members (dropped_ms) WHERE dropped_ms > 0;
CREATE INDEX members_asking ON members (dropped_ms) WHERE asked_to_be_forgotten;

ALTER TABLE groups ADD deleted_ms INTEGER;
ALTER TABLE groups ADD settings BLOB;  -- a parlour.v1.Group, with only table_shown and lessons
ALTER TABLE groups ADD invitation_digest BLOB;
ALTER TABLE groups ADD invitation_expires_ms INTEGER;
CREATE INDEX groups_by_deletion ON groups (deleted_ms) WHERE deleted_ms IS NOT NULL;
CREATE INDEX groups_by_invitation ON groups (invitation_digest) WHERE invitation_digest IS NOT NULL;
CREATE TABLE co_organisers (
  key INTEGER PRIMARY KEY,  -- rises in the order in which they were added
  group_id TEXT NOT NULL,
  player TEXT NOT NULL,
  UNIQUE (group_id, player)
);
CREATE INDEX co_organisers_by_player ON co_organisers (player);
CREATE VIEW current_members AS
  SELECT members.* FROM members JOIN groups ON id = group_id
  WHERE dropped_ms IS NULL AND deleted_ms IS NULL;
CREATE VIEW current_organisers AS
  SELECT id AS group_id, organiser AS player, 0 AS place FROM groups WHERE deleted_ms IS NULL
  UNION ALL
  SELECT group_id, player, key FROM co_organisers JOIN groups ON id = group_id
  WHERE deleted_ms IS NULL;

ALTER TABLE players ADD name_fixed INTEGER NOT NULL DEFAULT 0;
DELETE FROM ratings WHERE player NOT IN (SELECT id FROM players);
ALTER TABLE ratings ADD group_id TEXT NOT NULL DEFAULT '';  -- as in members
DROP INDEX ratings_by_rating;
CREATE INDEX ratings_by_group ON ratings (game, group_id, rating, player);
CREATE INDEX players_by_name ON players (name COLLATE NOCASE, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_by_group ON tournaments (group_id);
CREATE INDEX tournaments_by_phase ON tournaments (phase);
CREATE INDEX tournaments_by_change ON tournaments (changed_ms);
-- A tournament's organiser and entrants.
CREATE TABLE tournament_players (
  player TEXT NOT NULL,
  tournament INTEGER NOT NULL,
  PRIMARY KEY (player, tournament)
) WITHOUT ROWID;
CREATE INDEX tournament_players_by_tournament ON tournament_players (tournament);

-- From here on, a tournament's `state` has no rounds.
CREATE TABLE pairings (
  tournament INTEGER NOT NULL,
  round INTEGER NOT NULL,  -- from 0, as is place
  place INTEGER NOT NULL,
  pairing BLOB NOT NULL,   -- a parlour.v1.Pairing
  PRIMARY KEY (tournament, round, place)
) WITHOUT ROWID;
CREATE TRIGGER delete_tournament_parts AFTER DELETE ON tournaments BEGIN
  DELETE FROM tournament_players WHERE tournament = old.key;
  DELETE FROM pairings WHERE tournament = old.key;
END;

-- A tournament's matches are listed as public ones are. A replay shows the tournament's code, so they
-- stay private for as long as anybody who has the code could enter.
ALTER TABLE tournaments ADD takes_strangers INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rooms ADD tournament TEXT NOT NULL DEFAULT '';  -- its code
CREATE INDEX rooms_by_tournament ON rooms (tournament) WHERE tournament != '';
ALTER TABLE rooms ADD group_id TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD maker TEXT NOT NULL DEFAULT '';
CREATE INDEX rooms_by_group ON rooms (group_id, code) WHERE group_id != '';
-- The names that a room has given, so that a list of matches need not load the room.
CREATE TABLE room_names (
  room INTEGER NOT NULL,
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  removed INTEGER NOT NULL,
  PRIMARY KEY (room, player)
) WITHOUT ROWID;

CREATE INDEX room_names_by_player ON room_names (player);
-- Everybody whom a room's records name, so that an export or an erasure reads only their rooms.
CREATE TABLE room_players (
  player TEXT NOT NULL,
  room INTEGER NOT NULL,
  PRIMARY KEY (player, room)
) WITHOUT ROWID;
CREATE INDEX room_players_by_room ON room_players (room);

ALTER TABLE marks RENAME TO batch_index;

-- How each player did in each round of every room. FillVersion4 converts the old rows.
DROP INDEX round_marks_by_owner;
DROP INDEX round_marks_by_time;
ALTER TABLE round_marks RENAME TO old_round_marks;
CREATE TABLE round_marks (
  key INTEGER PRIMARY KEY,
  room TEXT NOT NULL,  -- its id
  match_number INTEGER NOT NULL,
  round INTEGER NOT NULL,
  game INTEGER NOT NULL,        -- a parlour.v1.Game
  owner_kind INTEGER NOT NULL,  -- a parlour.store.v1.MarkOwner.Kind
  owner TEXT,                   -- NULL if the mark is deleted with its room
  player TEXT NOT NULL,
  ended_ms INTEGER NOT NULL,
  points INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  struck INTEGER NOT NULL DEFAULT 0,
  assignment TEXT,              -- its id, if any; the owner is then its group
  mark BLOB NOT NULL            -- a parlour.v1.Mark, without its English or a person's name
);
-- The rows under one value of an index are in the order of their keys, so a page needs no sorting.
CREATE INDEX round_marks_by_owner ON round_marks (owner) WHERE owner IS NOT NULL;
CREATE INDEX round_marks_by_owners_player ON round_marks (owner, player) WHERE owner IS NOT NULL;
CREATE INDEX round_marks_by_owners_time ON round_marks (owner, ended_ms) WHERE owner IS NOT NULL;
CREATE INDEX round_marks_by_assignment ON round_marks (assignment, player) WHERE assignment IS NOT NULL;
CREATE INDEX round_marks_by_match ON round_marks (room, match_number);
CREATE INDEX round_marks_by_player ON round_marks (player);
CREATE INDEX round_marks_by_time ON round_marks (ended_ms);

CREATE TRIGGER count_mark AFTER INSERT ON round_marks WHEN new.assignment IS NULL BEGIN
  UPDATE members SET points = points + new.points, rounds = rounds + 1
  WHERE player = new.player AND group_id = new.owner;
END;
CREATE TRIGGER strike_mark AFTER UPDATE OF struck ON round_marks WHEN new.assignment IS NULL BEGIN
  UPDATE members SET points = points + (old.struck - new.struck) * new.points,
    rounds = rounds + old.struck - new.struck
  WHERE player = new.player AND group_id = new.owner;
END;
CREATE TRIGGER uncount_mark AFTER DELETE ON round_marks WHEN old.assignment IS NULL AND NOT old.struck BEGIN
  UPDATE members SET points = points - old.points, rounds = rounds - 1
  WHERE player = old.player AND group_id = old.owner;
END;

-- Those whose marks are being deleted, a few at a time because moves share each commit.
CREATE TABLE purges (
  owner TEXT NOT NULL,   -- a group's id
  player TEXT NOT NULL,  -- empty for the whole group, whose assignments go too
  PRIMARY KEY (owner, player)
) WITHOUT ROWID;

CREATE TABLE sets (
  id TEXT PRIMARY KEY,
  owner TEXT NOT NULL,
  shown BLOB NOT NULL,  -- a parlour.v1.PuzzleSet, without its owner or puzzles
  sealed BLOB NOT NULL  -- its whole config
);
CREATE INDEX sets_by_owner ON sets (owner);

CREATE TABLE assignments (
  key INTEGER PRIMARY KEY,  -- rises in the order in which they were made
  id TEXT NOT NULL UNIQUE,
  group_id TEXT NOT NULL,
  contest INTEGER NOT NULL,
  due_ms INTEGER NOT NULL,  -- the latest that any member has
  shown BLOB NOT NULL,      -- a parlour.v1.Assignment, without its puzzles
  sealed BLOB NOT NULL      -- its whole config
);
CREATE INDEX assignments_by_group ON assignments (group_id);
CREATE INDEX assignments_by_due ON assignments (due_ms);
CREATE TRIGGER delete_assignment_marks AFTER DELETE ON assignments BEGIN
  DELETE FROM round_marks WHERE assignment = old.id;
END;

CREATE TABLE programs (
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (player, name)
);
)sql";

constexpr std::int64_t kFirstToZeroFreePages = 4;

// Clears the free pages, which an erasure does not visit. It also lets a database that 1.0.0 made
// shrink in steps.
void Compact(Database& database) {
  try {
    database.Script("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
  } catch (const DamageError& error) {
    log::Warning("The database is damaged, so it was not compacted.", {{"cause", error.what()}});
  }
}

}  // namespace

// Without a write-ahead log the file can be read as immutable, which creates no files beside it.
std::string ReadOnlyUri(const std::filesystem::path& file) {
  std::string uri = "file:";
  for (const char letter : std::filesystem::absolute(file).generic_string()) {
    uri += letter == '/' ? "/" : "%" + ToHex({&letter, 1});
  }
  return uri + (std::filesystem::exists(file.string() + "-wal") ? "?mode=ro" : "?immutable=1");
}

std::span<const Migration> Migrations() {
  static constexpr auto kSteps =
      std::to_array<Migration>({{kVersion1}, {kVersion2}, {kVersion3}, {kVersion4, FillVersion4}});
  return kSteps;
}

void CheckDatabaseFile(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) return;
  Database database(ReadOnlyUri(file), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  std::int64_t version = 0;
  bool foreign = false;
  try {
    version = database.Number("PRAGMA user_version");
    foreign = database.Number("PRAGMA application_id") != kApplicationId &&
              database.Number("SELECT count(*) FROM sqlite_schema") > 0;
    if (std::filesystem::file_size(file) <= kLargestFullyChecked) {
      Query check = database.Prepare("PRAGMA quick_check(1)");
      if (!check.Next() || check.Bytes(0) != "ok") throw DamageError("integrity check failed");
    }
  } catch (const DamageError& error) {
    throw StoreError(
        fmt::format("it is damaged ({}). Restore a backup, or move it away", error.what()));
  }
  if (foreign) throw StoreError("it is not a Parlour database. Choose another folder with --data");
  if (version > std::ssize(Migrations())) {
    throw StoreError(fmt::format(
        "a newer Parlour wrote it in format {}, and this one reads up to {}. Upgrade the server",
        version, Migrations().size()));
  }
}

void Migrate(Database& database, std::span<const Migration> steps) {
  const std::int64_t version = database.Number("PRAGMA user_version");
  if (version == std::ssize(steps)) return;
  if (version > 0 && version < kFirstToZeroFreePages) Compact(database);
  Transaction transaction(database);
  for (const Migration& step : steps.subspan(version)) {
    database.Script(step.sql);
    if (step.then != nullptr) step.then(database);
  }
  database.Script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                              kApplicationId, steps.size()));
  transaction.Commit();
}

}  // namespace parlour::store
