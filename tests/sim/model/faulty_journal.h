// A journal whose writes are stored, reported, failed or lost only when the simulator says so.
#pragma once

#include <cstdint>
#include <map>

#include "server/room/state.h"
#include "server/service/journal.h"
#include "tests/sim/model/verdict.h"

namespace parlour::sim {

// A breach of the journal's contract, planted to show that the checks notice.
enum class Lie : std::uint8_t { kNone, kLosesAnAppend, kAppendsTwice, kForgetsRequestIds };

class FaultyJournal final : public Journal {
 public:
  // What is committed of one room.
  struct History {
    Records records;
    room::State state;
    std::ptrdiff_t last_append = 0;  // Its length.
  };

  FaultyJournal(Random& random, Tally& tally, Lie lie)
      : random_(random), tally_(tally), lie_(lie) {}

  void Append(const std::string& room, std::int64_t after, Take take, Done done) override;
  Result<> Scan(const std::string& room, std::int64_t after, int limit,
                const std::function<void(const Record&)>& each) override;
  Result<std::vector<std::string>> LiveRooms() override;
  void Expire(Time /*closed_before*/) override {}
  void AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) override;
  Result<std::optional<v1::Player>> FindPlayer(const std::string& token_hash) override;

  // Takes one waiting write a stage on: it fails or is stored, and then or later is reported.
  void Step();
  void Drain();
  bool idle() const { return waiting_.empty(); }

  // Each waiting write is either lost or stored. All are then reported as failed, only so that the
  // dead host lets go of its memory: what it says from then on must be ignored.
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
  Lie lie_;
  std::vector<Write> waiting_;
  std::map<std::string, History> rooms_;
  std::map<std::string, v1::Player> players_;
};

}  // namespace parlour::sim
