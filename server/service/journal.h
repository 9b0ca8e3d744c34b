// The interface to the storage of rooms and players. Every method is safe to call from any thread.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour {

class Journal {
 public:
  // Reports whether a write was committed. It runs on any thread, but never inside the call that
  // started the write.
  using Done = std::function<void(bool committed)>;

  // Gives the records to append, which must stay unchanged until Done. The journal calls it at most
  // once, just before it writes, so that records made in the meantime join the batch. Like Done, it
  // never runs inside Append.
  using Take = std::function<const Records&()>;

  virtual ~Journal() = default;

  // Adds all of the records or none. Fails unless `after` is the room's latest revision.
  virtual void Append(const std::string& room, std::int64_t after, Take take, Done done) = 0;

  // Calls `each` with up to `limit` committed records that follow the revision `after`. An unknown
  // room has none. `each` must not keep the record or use the journal.
  virtual Result<> Scan(const std::string& room, std::int64_t after, int limit,
                        const std::function<void(const Record&)>& each) = 0;

  Result<Records> Read(const std::string& room, std::int64_t after, int limit) {
    Records records;
    PARLOUR_TRY(Scan(room, after, limit, [&](const Record& record) { records.push_back(record); }));
    return records;
  }

  // The ids of the rooms that have not closed.
  virtual Result<std::vector<std::string>> LiveRooms() = 0;

  // Begins to delete the rooms that closed before this Unix time.
  virtual void Expire(Time closed_before) = 0;

  virtual void AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) = 0;
  // Refuses the token of a player who is banned.
  virtual Result<std::optional<v1::Player>> FindPlayer(const std::string& token_hash) = 0;
};

// What Scan gives for a room whose stored records are not those that were written.
inline Refusal RoomDamaged() {
  return Refuse(reason::kRoomDamaged, "That room's records are damaged, so it cannot be opened.");
}

inline Refusal Banned() { return Refuse(reason::kBanned, "The server's owner has banned you."); }

inline Refusal StorageFailed() {
  return Refuse(reason::kStorageFailed,
                "The server could not store that, so nothing has changed. Try again shortly.");
}

}  // namespace parlour
