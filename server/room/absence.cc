#include "server/room/absence.h"

#include <algorithm>

#include "common/text/text.h"
#include "server/room/checks.h"

namespace parlour::room {
namespace {

bool IsAway(const Seat& seat) { return seat.presence == v1::PRESENCE_AWAY; }

// With too few players present, the round would end without being played.
bool HasEnoughWithoutTheAway(const State& state) {
  const auto present = std::ranges::count_if(state.seats, std::not_fn(IsAway));
  const auto is_person_present = [](const Seat& seat) { return IsPerson(seat) && !IsAway(seat); };
  return std::ranges::any_of(state.seats, is_person_present) &&
         (present > 1 || !state.game || !state.game->LeaderSets());
}

}  // namespace

std::set<std::string> GoneFrom(const State& state) {
  std::set<std::string> gone = state.round.left;
  if (std::ranges::none_of(state.seats, IsAway)) return gone;
  const bool enough = HasEnoughWithoutTheAway(state);
  for (const Seat& seat : state.seats) {
    // Between rounds, this says whom the next one will not wait for.
    const bool away_at_start = state.in_round() ? seat.skip == Skip::kAwayAtStart : IsAway(seat);
    if (seat.skip == Skip::kByChoice || (away_at_start && enough)) gone.insert(seat.player.id());
  }
  return gone;
}

std::set<std::string> AwaitedIn(const State& state) {
  std::set<std::string> awaited;
  if (!state.in_round()) return awaited;
  for (const v1::Player& player : state.game->Awaited(state.ContextAt(state.clock))) {
    if (!state.gone.contains(player.id())) awaited.insert(player.id());
  }
  return awaited;
}

bool MayGoOn(const State& state, const std::set<std::string>& awaited,
             const std::string& player_id) {
  return state.InCharge(player_id) ||
         (state.SeatOf(player_id) != nullptr && !awaited.contains(player_id));
}

Result<Decision> GoOnWithout(const State& state, const v1::Player& player,
                             const v1::GoOnWithoutRequest& request) {
  if (!state.InCharge(player.id())) PARLOUR_TRY(CheckSeated(state, player));
  PARLOUR_TRY(CheckSameRound(state, request));
  PARLOUR_TRY(CheckMatchInPlay(state));
  PARLOUR_TRY(CheckNotPaused(state));
  const std::set<std::string> awaited = AwaitedIn(state);
  if (!MayGoOn(state, awaited, player.id()))
    return Refuse(reason::kWrongPhase, "The round is still waiting for you too.");
  const v1::Player* named = state.MemberCalled(request.player());
  if (named == nullptr && !request.player().empty())
    return Refuse(reason::kPlayerNotFound, "Nobody in this room is called {player}.",
                  "player"_a = Excerpt(request.player()));
  Decision decision;
  for (const Seat& seat : state.seats) {
    if (IsAway(seat) && awaited.contains(seat.player.id()) &&
        (named == nullptr || named == &seat.player))
      decision.records.emplace_back(RecordBy(seat.player))
          .mutable_event()
          ->mutable_went_on_without();
  }
  if (!decision.records.empty()) return decision;
  return Refuse(reason::kNotAway, "The round is not waiting for {who} who is away.",
                "who"_a = named == nullptr ? "anybody" : "a player of that name");
}

Records PauseForAbsence(const State& state) {
  if (!state.rules().pauses_when_away || !state.in_match()) return {};
  const bool present = std::ranges::any_of(state.seats, IsPersonHere);
  Record record;
  if (!present && !state.pause.at) {
    record.mutable_event()->mutable_paused();
  } else if (present && state.pause.at && state.pause.by_itself) {
    record.mutable_event()->mutable_resumed();
  } else {
    return {};
  }
  return Only(std::move(record));
}

}  // namespace parlour::room
