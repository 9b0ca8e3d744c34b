// Rooms in SQL: appending, reading and deleting records, which are stored as a chain of batches.
#pragma once

#include <functional>
#include <optional>

#include "server/games/game.h"
#include "server/service/players/account_store.h"
#include "server/store/record_cipher.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

// False, with nothing changed, unless `after` is the room's latest revision. A match that the
// records end is stored and rated in the same transaction, so that it counts exactly once.
bool AppendRecords(Database& database, const RecordCipher& cipher, const std::string& room,
                   std::int64_t after, const Records& records);

void ScanRecords(Database& database, const RecordCipher& cipher, const std::string& room,
                 std::int64_t after, int limit, const std::function<void(const Record&)>& each);

// Calls `each` with a room's records, still sealed, until it meets damage. Returns whether they are
// all as they were written.
bool ScanIntactRecords(Database& database, const std::string& room,
                       const std::function<void(const Record&)>& each);
inline bool IsIntact(Database& database, const std::string& room) {
  return ScanIntactRecords(database, room, [](const Record& /*record*/) {});
}

struct Sealed {
  std::string bytes;
  std::string context;
};

// The hidden part of one of the latest records that have one, if any has.
std::optional<Sealed> RecentSealedRecord(Database& database);

// Notes whom a record names, for FindRoomWith.
void IndexPlayers(Database& database, std::int64_t room_key, const Record& record);
// The first room after this key whose records name the player.
std::optional<StoredRoom> FindRoomWith(Database& database, const std::string& player,
                                       std::int64_t after_key);
// The keys of a room's batches, latest first.
std::vector<std::int64_t> BatchKeys(Database& database, const std::string& room);
// No records if the batch has been deleted, and nothing at all if it is damaged.
std::optional<Records> ReadBatch(Database& database, const RecordCipher& cipher,
                                 const std::string& room, std::int64_t key);
void ReplaceBatch(Database& database, const RecordCipher& cipher, const std::string& room,
                  std::int64_t key, const Records& records);

// Deletes a few rows of old closed rooms, so that no move waits long. True if there may be more.
bool ExpireSome(Database& database, Time closed_before);

// Calls `edit` with each record of the room's intact batches, still sealed and in no set order. It
// returns whether it changed the record.
void EditSealedRecords(Database& database, const std::string& room,
                       const std::function<bool(Record&)>& edit);

}  // namespace parlour::store
