// Decides the requests that only the room's host may make. Each gives the records to commit, or a
// refusal, and changes nothing itself.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

Result<Decision> AddBots(const State& state, const v1::Player& player,
                         const v1::AddBotsRequest& request, Random& random);
Result<Decision> Update(const State& state, const v1::Player& player,
                        const v1::UpdateRoomRequest& request, Random& random);

Result<Decision> StartMatch(const State& state, const v1::Player& player,
                            const v1::StartMatchRequest& request);
Result<Decision> PauseMatch(const State& state, const v1::Player& player,
                            const v1::PauseMatchRequest& request);
Result<Decision> ResumeMatch(const State& state, const v1::Player& player,
                             const v1::ResumeMatchRequest& request);
Result<Decision> EndMatch(const State& state, const v1::Player& player,
                          const v1::EndMatchRequest& request);
Result<Decision> EndRound(const State& state, const v1::Player& player,
                          const v1::EndRoundRequest& request);

}  // namespace parlour::room
