#include "server/room/starting.h"

#include <algorithm>

#include "server/games/catalogue.h"
#include "server/room/absence.h"
#include "server/room/checks.h"

namespace parlour::room {
namespace {

bool AllWantARematch(const State& state) {
  const Seat* host = state.SeatOf(state.host.id());
  if (state.rules().hosting == Hosting::kOrganisers || host == nullptr || !host->wants_rematch ||
      !CheckMayDeal(state, state.host))
    return false;
  const auto holds_it_up = [](const Seat& seat) {
    return IsPerson(seat) && seat.presence != v1::PRESENCE_AWAY && !seat.wants_rematch;
  };
  // One who asks while all their opponents are away is waiting for them, and not for a solo match.
  const auto people = std::ranges::count_if(state.seats, IsPerson);
  return std::ranges::none_of(state.seats, holds_it_up) &&
         std::ranges::count_if(state.seats, &Seat::wants_rematch) >=
             std::min<std::ptrdiff_t>(people, 2);
}

}  // namespace

Record NextMatch(const State& state, const v1::Player& starter) {
  const auto game = FindGame(state.config.game_case())->start(state.config);
  const int seats = static_cast<int>(state.seats.size());
  int default_rounds = game->DefaultRounds(seats);
  // At one device, everybody goes first equally often.
  if (state.asked.one_device() && game->FirstTurnRotates() && seats > 0)
    default_rounds = (default_rounds + seats - 1) / seats * seats;
  Record record = RecordBy(starter);
  auto& started = *record.mutable_event()->mutable_match_started();
  started.set_match(state.match.number + 1);
  started.set_rounds(state.config.has_rounds() ? state.config.rounds() : default_rounds);
  for (const Seat& seat : state.seats) {
    if (IsAbsent(seat) || (seat.declines_rematch && seat.player.id() != starter.id()))
      *started.add_absent() = seat.player;
  }
  return record;
}

Deadline QuickMatchStartsAt(const State& state) {
  if (!state.awaits_second_seat() || std::ranges::none_of(state.seats, IsPersonHere) ||
      std::ranges::count_if(state.seats, std::not_fn(IsAbsent)) < 2)
    return std::nullopt;
  return state.second_seat_at + std::chrono::seconds(state.config.pause_seconds());
}

Result<Decision> AskForRematch(const State& state, const v1::Player& player,
                               const v1::AskForRematchRequest& request) {
  PARLOUR_TRY(CheckSeated(state, player));
  if (state.in_match()) return Refuse(reason::kMatchInPlay, "A match is already being played.");
  if (state.match.number == 0) return Refuse(reason::kNoMatch, "No match has been played yet.");
  PARLOUR_TRY(CheckSameLobby(state, player, request));
  const Seat& seat = *state.SeatOf(player.id());
  if (request.withdraw() ? seat.declines_rematch : seat.wants_rematch) return Decision();
  Record record = RecordBy(player);
  record.mutable_event()->mutable_rematch_asked()->set_withdrawn(request.withdraw());
  return Decision{.records = Only(std::move(record))};
}

Records StartIfAgreed(const State& state, Time now) {
  if (AllWantARematch(state)) return Only(NextMatch(state, {}));
  if (!Passed(QuickMatchStartsAt(state), now)) return {};
  // Somebody who has backed out of a quick match is not made to play it.
  const auto absent = std::ranges::find_if(state.seats, IsAbsent);
  if (absent == state.seats.end()) return Only(NextMatch(state, {}));
  Record record = RecordBy(absent->player);
  record.mutable_event()->mutable_left();
  return Only(std::move(record));
}

}  // namespace parlour::room
