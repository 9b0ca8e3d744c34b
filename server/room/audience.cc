#include "server/room/audience.h"

namespace parlour::room {

Result<> CheckMayCall(const State& state, const std::string& player_id, v1::GroupRole role) {
  if (state.origin.group.empty() || role == v1::GROUP_ROLE_MEMBER ||
      role == v1::GROUP_ROLE_ORGANISER)
    return Ok{};
  const bool was_let_in = state.RoleOf(player_id) == v1::GROUP_ROLE_GUEST &&
                          (state.IsMember(player_id) || state.closed());
  if (role == v1::GROUP_ROLE_GUEST && (was_let_in || AdmitsGuests(state))) return Ok{};
  return Refuse(reason::kNotAMember,
                "That room is only for the members of its group. Sign in with your passcode.");
}

Result<> CheckMayRead(const State& state, const std::string& player_id, v1::GroupRole role) {
  if (role == v1::GROUP_ROLE_ORGANISER) return Ok{};
  PARLOUR_TRY(CheckMayCall(state, player_id, role));
  if (state.door.removed.contains(player_id)) return Removed();
  const bool is_private = state.origin.is_private || role == v1::GROUP_ROLE_GUEST;
  if (!is_private || state.IsMember(player_id) || WatchesForTournament(state, player_id, role))
    return Ok{};
  if (state.closed() &&
      (state.door.admitted.contains(player_id) || state.rules().readable_once_closed))
    return Ok{};
  return Refuse(reason::kRoomPrivate, "That room is private. Join it first, to play or to watch.");
}

Result<> CheckMayFindByOldCode(const State& state, const std::string& player_id,
                               v1::GroupRole role) {
  if (!state.rules().readable_once_closed || state.door.admitted.contains(player_id) ||
      WatchesForTournament(state, player_id, role))
    return Ok{};
  return Refuse(reason::kRoomPrivate, "That room is private. Open its match from the tournament.");
}

bool WatchesForTournament(const State& state, const std::string& player_id, v1::GroupRole role) {
  return state.origin.group.empty() ? player_id == state.origin.arrangement.organiser()
                                    : role == v1::GROUP_ROLE_ORGANISER;
}

}  // namespace parlour::room
