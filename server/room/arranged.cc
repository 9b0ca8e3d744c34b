#include "server/room/arranged.h"

#include <algorithm>

#include "server/room/commands.h"
#include "server/room/steps.h"

namespace parlour::room {

Decision CreateArranged(const PlayerList& players, v1::Event::RoomCreated created) {
  created.set_private_(true);
  created.mutable_config()->set_seats(static_cast<int>(players.size()));
  Decision decision = Create(players.front(), std::move(created), "");
  for (std::size_t at = 1; at < players.size(); ++at)
    decision.records.emplace_back(RecordBy(players[at])).mutable_event()->mutable_joined();
  return decision;
}

Result<> CheckMayJoinArranged(const State& state, const v1::Player& player, bool spectate) {
  if (!state.arrangement || (spectate && player.id() == state.arrangement->organiser()))
    return Ok{};
  return Refuse(reason::kSeatsReserved,
                "Room {} is reserved for its players, and one who has left cannot return.",
                state.code);
}

Result<> CheckMayFindByOldCode(const State& state, const v1::Player& player) {
  if (!state.arrangement || state.admitted.contains(player.id()) ||
      player.id() == state.arrangement->organiser())
    return Ok{};
  return Refuse(reason::kRoomPrivate, "That room is private. Open its match from the tournament.");
}

Records ArrangedSteps(const State& state, Time now) {
  if (!state.arrangement || state.in_match()) return {};
  if (state.match > 0) return Closing(state, "The match is over.");
  if (std::ssize(state.seats) < state.config.seats())
    return Closing(state, "A player left, so the other wins by walkover.");
  if (std::ranges::all_of(state.seats, IsPersonHere)) return Only(NextMatch(state, {}));
  return Passed(WalkoverAt(state), now)
             ? Closing(state, "A player did not come in time, and loses by walkover.")
             : Records();
}

// A room's clock starts at zero.
Deadline WalkoverAt(const State& state) {
  if (!state.arrangement || state.phase != v1::ROOM_PHASE_LOBBY ||
      state.arrangement->wait_seconds() == 0)
    return std::nullopt;
  return std::chrono::seconds(state.arrangement->wait_seconds());
}

std::string MarksOwner(const State& state) {
  if (!state.arrangement || state.arrangement->has_tournament()) return state.group;
  return state.arrangement->training()
             ? kTrainingMarksOwner
             : DailyMarksOwner(state.arrangement->daily(), state.config.game_case());
}

std::string DailyMarksOwner(const std::string& date, int game) {
  return fmt::format("daily {} {}", date, game);
}

}  // namespace parlour::room
