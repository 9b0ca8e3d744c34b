// The refusals that several of a room's commands share.
#pragma once

#include <algorithm>

#include "server/room/state.h"

namespace parlour::room {

inline Result<> CheckHost(const State& state, const v1::Player& player, std::string_view action) {
  if (state.MayHost(player.id())) return Ok{};
  if (state.rules().hosting == Hosting::kServer)
    return Refuse(reason::kNotHost, "The server runs this room, so nobody can {action}.",
                  "action"_a = action);
  if (state.rules().hosting == Hosting::kOrganisers)
    return Refuse(reason::kNotHost, "Only an organiser who has joined the room can {action}.",
                  "action"_a = action);
  return Refuse(reason::kNotHost, "Only the host, {host}, can {action}.",
                "host"_a = state.host.name(), "action"_a = action);
}

inline Result<> CheckSeated(const State& state, const v1::Player& player) {
  if (state.SeatOf(player.id()) != nullptr) return Ok{};
  return Refuse(reason::kNotSeated, "You have no seat in room {room}. Join it to play.",
                "room"_a = state.code);
}

// A host who stands in must not see the puzzles that the room's maker has yet to play.
inline Result<> CheckMayDeal(const State& state, const v1::Player& host) {
  if (!state.config.has_hidden() || state.InCharge(host.id()) || host.id() == state.config_set_by)
    return Ok{};
  return Refuse(reason::kNotHost,
                "The room has its maker's own puzzles or seed, and only the maker can deal those. "
                "Wait for them, or change to a game without either.");
}

// Whether the request was made on a view from before this revision.
template <typename Request>
bool Predates(const Request& request, std::int64_t revision) {
  return request.has_seen_revision() && request.seen_revision() < revision;
}

template <typename Request>
Result<> CheckSameMatch(const State& state, const Request& request) {
  if (!Predates(request, state.changed_at.match_start)) return Ok{};
  return Refuse(reason::kRoundOver, "Another match has started since you looked.");
}

template <typename Request>
Result<> CheckSameLobby(const State& state, const v1::Player& player, const Request& request) {
  PARLOUR_TRY(CheckSameMatch(state, request));
  if (player.id() == state.config_set_by || !Predates(request, state.changed_at.config))
    return Ok{};
  return Refuse(reason::kWrongPhase, "The options have changed since you looked.");
}

template <typename Request>
Result<> CheckSameRound(const State& state, const Request& request) {
  if (!Predates(request, std::max(state.changed_at.round_start, state.changed_at.round_end)))
    return Ok{};
  return Refusal{
      reason::kRoundOver,
      std::string(state.in_round() ? "The next round has already begun." : "That round is over.")};
}

inline Result<> CheckMatchInPlay(const State& state) {
  if (state.in_match()) return Ok{};
  return Refuse(reason::kNoMatch, "{state} The host, {host}, can start one.",
                "state"_a = state.phase == v1::ROOM_PHASE_LOBBY ? "No match has started yet."
                                                                : "The match is over.",
                "host"_a = state.host.name());
}

inline Result<> CheckNotPaused(const State& state) {
  if (!state.pause.at) return Ok{};
  return Refuse(reason::kMatchPaused, "The match is paused. The host, {host}, can resume it.",
                "host"_a = state.host.name());
}

template <typename Request>
Result<> CheckNamedRound(const State& state, const Request& request) {
  if (!request.has_round() || (state.in_round() && request.round() == state.round.number))
    return Ok{};
  if (state.phase == v1::ROOM_PHASE_LOBBY) return CheckMatchInPlay(state);
  if (!state.in_match()) return Refuse(reason::kRoundOver, "The match is over.");
  return Refusal{reason::kRoundOver,
                 std::string(request.round() > state.round.number ? "That round has not begun."
                                                                  : "That round is over.")};
}

}  // namespace parlour::room
