// What callers were told under each request id, held against what the journal has.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "parlour/v1/player_service.pb.h"
#include "tests/sim/model/faulty_journal.h"

namespace parlour::sim {

// A move or a line of chat, which may be sent many times under its one id.
struct Call {
  const v1::CreatePlayerResponse* caller = nullptr;
  v1::SubmitMoveRequest request;  // With no move, it only gives a line of chat its room and id.
  std::optional<v1::SubmitMoveResponse> answer;
  int unanswered = 0;
  bool cut_off = false;  // By a crash, so that either outcome is right.
};

class Ledger {
 public:
  Ledger(const FaultyJournal& journal, Tally& tally) : journal_(journal), tally_(tally) {}

  // Gives the request its id.
  Call& Add(const v1::CreatePlayerResponse& caller, v1::SubmitMoveRequest request);

  void Answered(Call& call, const Result<v1::SubmitMoveResponse>& outcome);
  void Crashed();

  // Whatever was acknowledged is there, whatever was refused is not, and nothing is there twice.
  void Audit() const;
  void CheckAllAnswered() const;

  std::deque<Call>& calls() { return calls_; }

 private:
  bool IsStored(const Call& call) const;

  const FaultyJournal& journal_;
  Tally& tally_;
  std::deque<Call> calls_;
};

}  // namespace parlour::sim
