#include "server/store/rewrite_history.h"

#include <algorithm>

#include "server/store/outbox_tables.h"
#include "server/store/room_tables.h"

namespace parlour::store {
namespace {

using Keys = std::vector<std::int64_t>;

Result<> WriteEach(Transactions& transactions, const Keys& keys,
                   const std::function<void(Database&, std::int64_t)>& write) {
  constexpr std::size_t kRowsAtOnce = 25;
  for (std::size_t first = 0; first < keys.size(); first += kRowsAtOnce) {
    PARLOUR_TRY(transactions.Write([&](Database& database) {
      for (std::size_t at = first; at < std::min(first + kRowsAtOnce, keys.size()); ++at)
        write(database, keys[at]);
    }));
  }
  return Ok{};
}

// Gives whether that changed anything.
template <typename Message>
bool ApplyErasure(const room::Erasure& erasure, Message& message) {
  const std::string before = message.SerializeAsString();
  erasure.Apply(message);
  return message.SerializeAsString() != before;
}

void RewriteBatch(Database& database, const RecordCipher& cipher, const std::string& room,
                  const room::Erasure& erasure, std::int64_t key) {
  auto records = ReadBatch(database, cipher, room, key);
  if (!records) {
    // It cannot be edited, and may hold the name. Its room is unreadable either way.
    database.Run("UPDATE batches SET records = x'' WHERE key = ?", key);
    return;
  }
  bool changed = false;
  for (Record& record : *records) changed = ApplyErasure(erasure, record) || changed;
  if (changed) ReplaceBatch(database, cipher, room, key, *records);
}

void RewriteMatch(Database& database, const room::Erasure& erasure, std::int64_t key) {
  parlour::v1::Match match;
  if (Query row = database.Prepare("SELECT summary FROM matches WHERE key = ?", key);
      !row.Next() || !match.ParseFromString(std::string(row.Bytes(0))))
    return;
  if (ApplyErasure(erasure, match))
    database.Run("UPDATE matches SET summary = ? WHERE key = ?", Blob{match.SerializeAsString()},
                 key);
}

// The player's earliest records are rewritten last, because after a crash they give the old name
// again.
Result<> RewriteRoom(Transactions& transactions, const RecordCipher& cipher, const StoredRoom& room,
                     room::Erasure erasure) {
  Keys batches;
  Keys matches;
  PARLOUR_TRY(transactions.Read([&](Database& database) {
    batches = BatchKeys(database, room.id);
    for (const std::int64_t key : batches) {
      for (Record& record : ReadBatch(database, cipher, room.id, key).value_or(Records()))
        erasure.Study(std::move(record));
    }
    for (Query row = database.Prepare("SELECT key FROM matches WHERE room = ?", room.key);
         row.Next();)
      matches.push_back(row.Integer(0));
  }));
  PARLOUR_TRY(transactions.Write([&](Database& database) {
    DeleteAlertsIf(database, cipher, std::bind_front(&room::Erasure::Covers, &erasure));
  }));
  PARLOUR_TRY(WriteEach(transactions, matches, [&](Database& database, std::int64_t key) {
    RewriteMatch(database, erasure, key);
  }));
  PARLOUR_TRY(WriteEach(transactions, batches, [&](Database& database, std::int64_t key) {
    RewriteBatch(database, cipher, room.id, erasure, key);
  }));
  return transactions.Checkpoint();
}

}  // namespace

Result<> RewriteHistory(Transactions& transactions, const RecordCipher& cipher,
                        const room::Erasure& erasure) {
  for (std::int64_t after = 0;;) {
    const auto room = transactions.Read(
        [&](Database& database) { return FindRoomWith(database, erasure.player_id(), after); });
    PARLOUR_TRY(room);
    if (!*room) return Ok{};
    PARLOUR_TRY(RewriteRoom(transactions, cipher, **room, erasure));
    after = (*room)->key;
  }
}

}  // namespace parlour::store
