// Records the answer to each request id, and checks those answers against the journal.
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
  v1::SubmitMoveRequest request;  // For chat, only the room and the request id are set.
  std::optional<v1::SubmitMoveResponse> answer;
  int unanswered = 0;
  bool cut_off = false;  // A crash interrupted it, so it may or may not be stored.
};

class RequestChecker {
 public:
  RequestChecker(const FaultyJournal& journal, Tally& tally) : journal_(journal), tally_(tally) {}

  // Gives the request its id.
  Call& Add(const v1::CreatePlayerResponse& caller, v1::SubmitMoveRequest request);

  void Answered(Call& call, const Result<v1::SubmitMoveResponse>& outcome);
  void Crashed();

  // Checks that the journal has every acknowledged request, no refused one, and none twice.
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
