// A journal whose writes are stored, reported, failed or lost only when the simulator says so.
#pragma once

#include <cstdint>
#include <map>

#include "server/room/state.h"
#include "server/service/journal.h"
#include "tests/sim/model/check.h"
#include "tests/sim/model/sqlite_copy.h"

namespace parlour::sim {

// A deliberate bug in the journal, for testing that the simulator's checks catch it.
enum class JournalBug : std::uint8_t { kNone, kLosesAnAppend, kAppendsTwice, kForgetsRequestIds };

class FaultyJournal final : public Journal {
 public:
  // What is committed of one room.
  struct History {
    Records records;
    room::State state;
    std::ptrdiff_t last_append = 0;  // How many records the latest append had.
  };

  // With `sqlite`, every write is stored there too, and the service reads only from there.
  FaultyJournal(Random& random, Tally& tally, JournalBug bug, SqliteCopy* sqlite)
      : random_(random), tally_(tally), bug_(bug), sqlite_(sqlite) {}

  void Append(const std::string& room, std::int64_t after, Take take, Done done) override;
  Result<> Scan(const std::string& room, std::int64_t after, int limit,
                const std::function<void(const Record&)>& each) override;
  Result<std::vector<std::string>> LiveRooms() override;
  void Expire(Time /*closed_before*/) override {}
  void AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) override;
  Result<std::optional<v1::Player>> FindPlayer(const std::string& token_hash) override;

  // Advances one random waiting write: it fails or is stored, and is reported now or later.
  void Step();
  void Drain();
  bool idle() const { return waiting_.empty(); }

  // Each waiting write is either lost or stored. All are then reported as failed, only so that the
  // crashed service frees its memory. Its answers from then on must be ignored.
  void Crash();

  const std::map<std::string, History>& rooms() const { return rooms_; }
  const History& Of(const std::string& room) const;

  int failures_in_100 = 0;  // Of reads and of writes.

 private:
  struct Write {
    std::function<void()> store;  // Null once it has run.
    Done done;
  };

  bool Fails(std::string_view what);
  void Store(const std::string& room, std::int64_t after, const Records& records);
  void Corrupt(History& history) const;

  Random& random_;
  Tally& tally_;
  JournalBug bug_;
  SqliteCopy* sqlite_;
  std::vector<Write> waiting_;
  std::map<std::string, History> rooms_;
  std::map<std::string, v1::Player> players_;
};

}  // namespace parlour::sim
