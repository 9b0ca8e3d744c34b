// Where rooms and players are kept. Every method is safe to call from any thread.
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
  // Told whether a write was committed: on any thread, but never inside the call that asked.
  using Done = std::function<void(bool committed)>;

  // Gives the records to append, which then stay as they are until Done. It is called at most once,
  // on the same terms as Done, and as late as can be, so that what has come meanwhile goes too.
  using Take = std::function<const Records&()>;

  virtual ~Journal() = default;

  // Adds all of the records or none. Fails unless `after` is the room's latest revision.
  virtual void Append(const std::string& room, std::int64_t after, Take take, Done done) = 0;

  // Shows `each` up to `limit` committed records that follow the revision `after`. An unknown
  // room has none. A record lasts only for its call, which must not use the journal.
  virtual Result<> Scan(const std::string& room, std::int64_t after, int limit,
                        const std::function<void(const Record&)>& each) = 0;

  Result<Records> Read(const std::string& room, std::int64_t after, int limit) {
    Records records;
    PARLOUR_TRY(Scan(room, after, limit, [&](const Record& record) { records.push_back(record); }));
    return records;
  }

  // The ids of the rooms that have not closed.
  virtual Result<std::vector<std::string>> LiveRooms() = 0;

  // Begins to delete the rooms that closed before this time since 1970.
  virtual void Expire(Time closed_before) = 0;

  virtual void AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) = 0;
  virtual Result<std::optional<v1::Player>> FindPlayer(const std::string& token_hash) = 0;
};

inline Refusal StorageFailed() {
  return Refuse(reason::kStorageFailed,
                "The server could not store that, so nothing has changed. Try again shortly.");
}

}  // namespace parlour
