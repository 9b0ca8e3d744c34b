#include "server/store/room_tables.h"

#include <google/protobuf/arena.h>
#include <sodium.h>

#include <array>
#include <bit>
#include <ranges>
#include <set>

#include "server/games/catalogue.h"
#include "server/store/mark_tables.h"
#include "server/store/match_tables.h"
#include "server/store/room_names.h"

namespace parlour::store {
namespace {

constexpr std::int64_t kRevisionsPerIndexEntry = 256;
constexpr int kRowsDeletedAtOnce = 500;

struct RoomRow {
  std::int64_t key = 0;
  std::int64_t revision = 0;
  std::int64_t head = 0;
};

RoomRow FindRow(Database& database, const std::string& room) {
  Query row = database.Prepare("SELECT key, revision, head FROM rooms WHERE id = ?", room);
  return row.Next() ? RoomRow{row.Integer(0), row.Integer(1), row.Integer(2)} : RoomRow();
}

// SipHash with a key of zeros, as a little-endian number. It detects damage, but not tampering.
std::int64_t Checksum(std::string_view bytes) {
  constexpr std::array<unsigned char, crypto_shorthash_KEYBYTES> kKey{};
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                   kKey.data());
  std::uint64_t sum = 0;
  for (const unsigned char byte : std::views::reverse(hash)) sum = (sum << 8U) | byte;
  return std::bit_cast<std::int64_t>(sum);
}

// Arena::Create would leave the message's fields on the heap under Protobuf 3.
v1::Batch& NewBatch(google::protobuf::Arena& arena) {
  return *v1::Batch::default_instance().New(&arena);
}

std::string Encode(const RecordCipher& cipher, const std::string& room, const Records& records) {
  google::protobuf::Arena arena;
  auto& batch = NewBatch(arena);
  for (const Record& record : records) {
    Record& stored = *batch.add_records();
    stored = record;
    stored.clear_marks();
    stored.clear_marks_owner();
    if (!record.has_hidden()) continue;
    stored.clear_hidden();
    stored.set_sealed(cipher.Seal(record.hidden().SerializeAsString(), room));
  }
  return batch.SerializeAsString();
}

void WriteBatch(Database& database, std::int64_t key, const std::string& bytes) {
  database.Run("UPDATE batches SET checksum = ?, records = ? WHERE key = ?", Checksum(bytes),
               Blob{bytes}, key);
}

[[noreturn]] void ThrowDamaged(const std::string& room) {
  throw DamageError("the records of room " + room.substr(0, 8) + " are damaged");
}

// The batches that hold the revisions after `after` and up to `last`, latest first.
std::vector<std::string> LoadBatches(Database& database, const std::string& room,
                                     const RoomRow& row, std::int64_t after, std::int64_t last) {
  std::int64_t key = row.head;
  if (last < row.revision) {
    Query entry = database.Prepare(
        "SELECT batch FROM batch_index WHERE room = ? AND revision >= ? ORDER BY revision LIMIT 1",
        row.key, last);
    if (entry.Next()) key = entry.Integer(0);
  }
  std::vector<std::string> batches;
  for (std::int64_t follows = row.revision; follows > after;) {
    Query batch = database.Prepare(
        "SELECT previous, follows, checksum, records FROM batches WHERE key = ?", key);
    if (!batch.Next() || batch.Integer(1) >= follows) ThrowDamaged(room);
    key = batch.Integer(0);
    follows = batch.Integer(1);
    if (follows >= last) continue;
    if (Checksum(batches.emplace_back(batch.Bytes(3))) != batch.Integer(2)) ThrowDamaged(room);
  }
  return batches;
}

// Leaves the record as it is if the key does not open it.
void Unseal(const RecordCipher& cipher, const std::string& room, Record& record,
            std::string& buffer) {
  if (!cipher.Open(record.sealed(), room, buffer)) return;
  if (!record.mutable_hidden()->ParseFromString(buffer)) ThrowDamaged(room);
  record.clear_sealed();
}

// Calls `each` with up to `limit` records that follow the revision `after`, still sealed.
void ScanSealed(Database& database, const std::string& room, std::int64_t after, int limit,
                const std::function<void(Record&)>& each) {
  const RoomRow row = FindRow(database, room);
  if (after >= row.revision) return;
  const std::int64_t last = std::min(row.revision, after + limit);
  const auto batches = LoadBatches(database, room, row, after, last);

  // Nearly every batch fits the first block, so that reading it allocates nothing.
  alignas(std::max_align_t) std::array<char, 16'384> block;
  google::protobuf::Arena arena(block.data(), block.size());
  for (const std::string& bytes : std::views::reverse(batches)) {
    arena.Reset();
    auto& batch = NewBatch(arena);
    if (!batch.ParseFromString(bytes)) ThrowDamaged(room);
    for (Record& record : *batch.mutable_records()) {
      if (record.event().revision() > row.revision) ThrowDamaged(room);
      if (record.event().revision() != after + 1 || after == last) continue;
      each(record);
      ++after;
    }
  }
  if (after != last) ThrowDamaged(room);
}

}  // namespace

bool AppendRecords(Database& database, const RecordCipher& cipher, const std::string& room,
                   std::int64_t after, const Records& records) {
  RoomRow row = FindRow(database, room);
  if (row.revision != after) return false;
  const std::string bytes = Encode(cipher, room, records);
  database.Run("INSERT INTO batches (previous, follows, checksum, records) VALUES (?, ?, ?, ?)",
               row.head, after, Checksum(bytes), Blob{bytes});
  row.head = database.last_row();
  row.revision += std::ssize(records);
  if (after == 0) {
    const auto& created = records.front().event().room_created();
    database.Run(
        "INSERT INTO rooms (id, code, private, revision, head, group_id, maker, "
        "tournament) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        room, created.code(), std::int64_t{created.private_()}, row.revision, row.head,
        created.group(), records.front().event().player().id(), created.arrangement().tournament());
    row.key = database.last_row();
  } else {
    database.Run("UPDATE rooms SET revision = ?, head = ? WHERE key = ?", row.revision, row.head,
                 row.key);
  }
  if (after / kRevisionsPerIndexEntry != row.revision / kRevisionsPerIndexEntry) {
    database.Run("INSERT INTO batch_index VALUES (?, ?, ?)", row.key, row.revision, row.head);
  }
  for (const Record& record : records) {
    InsertMarks(database, room, record);
    StoreRoomName(database, row.key, record);
    IndexPlayers(database, row.key, record);
    if (record.event().has_match_ended()) AddMatch(database, room, record.event());
  }
  if (const auto& last = records.back().event(); last.has_room_closed()) {
    database.Run("UPDATE rooms SET closed_ms = ? WHERE key = ?", last.unix_time_ms(), row.key);
  }
  return true;
}

void ScanRecords(Database& database, const RecordCipher& cipher, const std::string& room,
                 std::int64_t after, int limit, const std::function<void(const Record&)>& each) {
  std::string plain;
  ScanSealed(database, room, after, limit, [&](Record& record) {
    Unseal(cipher, room, record, plain);
    each(record);
  });
}

bool ScanIntactRecords(Database& database, const std::string& room,
                       const std::function<void(const Record&)>& each) {
  constexpr int kPage = 4'096;
  try {
    const std::int64_t last = FindRow(database, room).revision;
    for (std::int64_t after = 0; after < last; after += kPage) {
      ScanSealed(database, room, after, kPage, [&](const Record& record) {
        if (record.event().revision() == 1 && record.event().room_created().id() != room)
          ThrowDamaged(room);
        each(record);
      });
    }
    return true;
  } catch (const DamageError&) {
    return false;
  }
}

std::optional<Sealed> RecentSealedRecord(Database& database) {
  constexpr int kLatest = 1'000;
  std::optional<Sealed> found;
  // Live rooms come first, and among them the one that was written last.
  constexpr const char* kRooms = R"sql(
    SELECT * FROM ( -- Bounded: the live rooms.
      SELECT id, revision FROM rooms WHERE closed_ms IS NULL ORDER BY head DESC)
    UNION ALL
    SELECT * FROM (SELECT id, revision FROM rooms WHERE closed_ms IS NOT NULL ORDER BY closed_ms DESC)
    )sql";
  Query rooms = database.Prepare(kRooms);
  while (!found && rooms.Next()) {
    const std::string room(rooms.Bytes(0));
    try {
      ScanSealed(database, room, std::max<std::int64_t>(rooms.Integer(1) - kLatest, 0), kLatest,
                 [&](const Record& record) {
                   if (!record.sealed().empty()) found = Sealed{record.sealed(), room};
                 });
    } catch (const DamageError&) {
      continue;  // Loading the room reports this.
    }
  }
  return found;
}

void IndexPlayers(Database& database, std::int64_t room_key, const Record& record) {
  // A game's own record names only players who have joined.
  if (FindGame(record.event().kind_case()) != nullptr) return;
  std::set<std::string> ids;
  Record copy = record;
  ForEachPlayer(copy, [&](const parlour::v1::Player& player) { ids.insert(player.id()); });
  ids.erase("");
  for (const std::string& id : ids)
    database.Run("INSERT OR IGNORE INTO room_players VALUES (?, ?)", id, room_key);
}

std::optional<StoredRoom> FindRoomWith(Database& database, const std::string& player,
                                       std::int64_t after_key) {
  constexpr const char* kFirstRoom = R"sql(
    SELECT key, id FROM room_players JOIN rooms ON key = room WHERE player = ? AND room > ?
    ORDER BY room LIMIT 1)sql";
  Query row = database.Prepare(kFirstRoom, player, after_key);
  if (!row.Next()) return std::nullopt;
  return StoredRoom{row.Integer(0), std::string(row.Bytes(1))};
}

std::vector<std::int64_t> BatchKeys(Database& database, const std::string& room) {
  constexpr const char* kChain = R"sql(
    WITH RECURSIVE chain (batch) AS (
      SELECT head FROM rooms WHERE id = ?
      UNION SELECT previous FROM batches JOIN chain ON key = batch)
    SELECT batch FROM chain WHERE batch != 0)sql";
  std::vector<std::int64_t> keys;
  for (Query row = database.Prepare(kChain, room); row.Next();) keys.push_back(row.Integer(0));
  return keys;
}

std::optional<Records> ReadBatch(Database& database, const RecordCipher& cipher,
                                 const std::string& room, std::int64_t key) {
  Query row = database.Prepare("SELECT records, checksum FROM batches WHERE key = ?", key);
  if (!row.Next()) return Records();
  v1::Batch batch;
  if (Checksum(row.Bytes(0)) != row.Integer(1) || !batch.ParseFromString(std::string(row.Bytes(0))))
    return std::nullopt;
  Records records(batch.records().begin(), batch.records().end());
  std::string plain;
  for (Record& record : records) Unseal(cipher, room, record, plain);
  return records;
}

void ReplaceBatch(Database& database, const RecordCipher& cipher, const std::string& room,
                  std::int64_t key, const Records& records) {
  WriteBatch(database, key, Encode(cipher, room, records));
}

void EditSealedRecords(Database& database, const std::string& room,
                       const std::function<bool(Record&)>& edit) {
  for (const std::int64_t key : BatchKeys(database, room)) {
    v1::Batch batch;
    if (Query row = database.Prepare("SELECT records, checksum FROM batches WHERE key = ?", key);
        !row.Next() || Checksum(row.Bytes(0)) != row.Integer(1) ||
        !batch.ParseFromString(std::string(row.Bytes(0))))
      continue;
    bool changed = false;
    for (Record& record : *batch.mutable_records()) changed = edit(record) || changed;
    if (changed) WriteBatch(database, key, batch.SerializeAsString());
  }
}

bool ExpireSome(Database& database, Time closed_before) {
  for (int budget = kRowsDeletedAtOnce; budget > 0;) {
    RoomRow row;
    {
      Query oldest = database.Prepare(
          "SELECT key, head FROM rooms WHERE closed_ms < ? ORDER BY closed_ms LIMIT 1",
          closed_before.count());
      if (!oldest.Next()) return false;
      row = {.key = oldest.Integer(0), .head = oldest.Integer(1)};
    }
    // Matches are deleted before records, so that a match that is listed can always be replayed.
    if (const int rows = DeleteOldestMatch(database, row.key); rows > 0) {
      budget -= rows;
      continue;
    }
    constexpr const char* kSomeMarks = R"sql(
      DELETE FROM round_marks WHERE key IN (
        SELECT key FROM round_marks WHERE room = (SELECT id FROM rooms WHERE key = ?) AND owner IS NULL LIMIT ?)
      RETURNING key)sql";
    budget -= static_cast<int>(
        FirstColumn(database.Prepare(kSomeMarks, row.key, std::int64_t{budget})).size());
    for (; row.head != 0 && budget > 0; --budget) {
      Query deleted =
          database.Prepare("DELETE FROM batches WHERE key = ? RETURNING previous", row.head);
      row.head = deleted.Next() ? deleted.Integer(0) : 0;
    }
    database.Run("UPDATE rooms SET revision = 0, head = ? WHERE key = ?", row.head, row.key);
    database.Run("DELETE FROM batch_index WHERE room = ?", row.key);
    database.Run("DELETE FROM room_names WHERE room = ?", row.key);
    if (row.head != 0) continue;
    database.Run("DELETE FROM room_players WHERE room = ?", row.key);
    database.Run("DELETE FROM rooms WHERE key = ?", row.key);
  }
  return true;
}

}  // namespace parlour::store
