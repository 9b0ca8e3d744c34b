// The calls that solve and check puzzles outside any room.
#pragma once

#include "parlour/v1/puzzle_service.pb.h"
#include "server/service/caller.h"

namespace parlour {

class PuzzleService {
 public:
  Result<v1::SolveCountdownResponse> SolveCountdown(const Caller& caller,
                                                    const v1::SolveCountdownRequest& request);
  Result<v1::DealPuzzlesResponse> DealPuzzles(const Caller& caller,
                                              const v1::DealPuzzlesRequest& request);
  Result<v1::CheckAnswerResponse> CheckAnswer(const Caller& caller,
                                              const v1::CheckAnswerRequest& request);
  Result<v1::ReadPuzzlesResponse> ReadPuzzles(const Caller& caller,
                                              const v1::ReadPuzzlesRequest& request);
  Result<v1::RunLabResponse> RunLab(const Caller& caller, const v1::RunLabRequest& request);
};

}  // namespace parlour
