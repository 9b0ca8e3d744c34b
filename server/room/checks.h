// The refusals that several of a room's commands share.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

inline Result<> CheckHost(const State& state, const v1::Player& player, std::string_view action) {
  if (state.MayHost(player.id())) return Ok{};
  if (state.rules().hosting == Hosting::kServer)
    return Refuse(reason::kNotHost, "The server runs this room, so nobody can {}.", action);
  if (state.rules().hosting == Hosting::kOrganisers)
    return Refuse(reason::kNotHost, "Only an organiser who has joined the room can {}.", action);
  return Refuse(reason::kNotHost, "Only the host, {}, can {}.", state.host.name(), action);
}

inline Result<> CheckMatchInPlay(const State& state) {
  if (state.in_match()) return Ok{};
  return Refuse(
      reason::kNoMatch, "{} The host, {}, can start one.",
      state.phase == v1::ROOM_PHASE_LOBBY ? "No match has started yet." : "The match is over.",
      state.host.name());
}

inline Result<> CheckNotPaused(const State& state) {
  if (!state.pause.at) return Ok{};
  return Refuse(reason::kMatchPaused, "The match is paused. The host, {}, can resume it.",
                state.host.name());
}

template <typename Request>
Result<> CheckNamedRound(const State& state, const Request& request) {
  if (!request.has_round() || (state.in_round() && request.round() == state.round.number))
    return Ok{};
  if (state.phase == v1::ROOM_PHASE_LOBBY) return CheckMatchInPlay(state);
  if (!state.in_match()) return Refuse(reason::kRoundOver, "The match is over.");
  return Refuse(
      reason::kRoundOver, "{}",
      request.round() > state.round.number ? "That round has not begun." : "That round is over.");
}

}  // namespace parlour::room
