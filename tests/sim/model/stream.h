// A client's watch of one room, which checks all that it is sent and resumes where it stopped.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/service/game_service.h"
#include "tests/sim/model/faulty_journal.h"

namespace parlour::sim {

class Stream final : public Watcher, public std::enable_shared_from_this<Stream> {
 public:
  Stream(const FaultyJournal& journal, Tally& tally, const v1::CreatePlayerResponse& viewer,
         std::string room)
      : journal_(journal), tally_(tally), viewer_(viewer), room_(std::move(room)) {}

  void Send(std::string bytes, std::int64_t /*revision*/) override;
  void End(Result<> how) override;

  // Finishes the write in flight, or connects again if the stream has ended.
  void Read(GameService& service);
  void Disconnect() { subscription_.reset(); }

  // True if it has received the room's whole history, or its player was removed from the room.
  bool CaughtUp() const { return shut_out_ || seen_ == journal_.Of(room_).state.revision; }

  bool stalled = false;

 private:
  void Connect(GameService& service);

  const FaultyJournal& journal_;
  Tally& tally_;
  const v1::CreatePlayerResponse& viewer_;
  std::string room_;
  std::shared_ptr<Subscription> subscription_;
  std::int64_t seen_ = 0;
  bool writing_ = false;
  bool ended_ = false;
  bool shut_out_ = false;
};

}  // namespace parlour::sim
