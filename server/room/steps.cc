#include "server/room/steps.h"

#include <algorithm>
#include <list>

namespace parlour::room {
namespace {

// A host who has left must be replaced; one who is away, only by somebody who is here.
const Seat* NewHost(const State& state) {
  const Seat* host = state.SeatOf(state.host.id());
  // An unhurried game waits for its host, who may be the owner of its locks.
  const bool patient = state.in_round() && state.game->Unhurried();
  if (host != nullptr && (patient || host->presence != v1::PRESENCE_AWAY)) return nullptr;
  const auto here = std::ranges::find(state.seats, v1::PRESENCE_HERE, &Seat::presence);
  if (here != state.seats.end()) return &*here;
  return host == nullptr ? &state.seats.front() : nullptr;
}

Record MatchEnding(const State& state) {
  std::list<v1::Score> ranked(state.scores.begin(), state.scores.end());
  ranked.sort([](const auto& one, const auto& other) { return one.points() > other.points(); });
  Record record;
  auto& result = *record.mutable_event()->mutable_match_ended();
  for (const v1::Score& score : ranked) {
    *result.add_scores() = score;
    if (score.points() > 0 && score.points() == ranked.front().points()) {
      *result.add_winners() = score.player();
    }
  }
  return record;
}

Time PauseEnds(const State& state) {
  return state.round_ended_at + std::chrono::seconds(state.config.pause_seconds());
}

}  // namespace

Records NextSteps(const State& state, Time now, Random& random) {
  if (state.closed()) return {};
  if (state.seats.empty()) return Closing(state, "Everyone has left.");
  if (const Seat* host = NewHost(state)) {
    Record record = RecordBy(host->player);
    record.mutable_event()->mutable_host_changed();
    return Only(std::move(record));
  }
  if (state.in_round()) {
    if (state.round_unreadable) return Only(RoundAsItStands(state));
    Records records = state.game->Advance(state.TableAt(now), random);
    if (!records.empty() && records.back().event().has_round_ended()) {
      records.back().mutable_event()->mutable_round_ended()->set_round(state.round);
    }
    return records;
  }
  if (!state.in_match()) return {};
  if (state.match_round == state.match_rounds) return Only(MatchEnding(state));
  return state.match_round == 0 || now >= PauseEnds(state) ? Only(NextRound(state)) : Records();
}

Deadline NextStepAt(const State& state) {
  if (state.in_round()) return state.round_unreadable ? state.clock : state.game->NextDeadline();
  return state.in_match() ? Deadline(PauseEnds(state)) : std::nullopt;
}

Record NextRound(const State& state) {
  Record record;
  auto& started = *record.mutable_event()->mutable_round_started();
  started.set_round(state.round + 1);
  started.set_match_round(state.match_round + 1);
  started.set_match_rounds(state.match_rounds);
  for (const Seat& seat : state.seats) *started.add_players() = seat.player;
  // Somebody is always awaited, so this ends.
  std::size_t leader = state.next_leader % state.seats.size();
  while (state.gone.contains(state.seats[leader].player.id())) {
    leader = (leader + 1) % state.seats.size();
  }
  *started.mutable_leader() = state.seats[leader].player;
  return record;
}

Record RoundAsItStands(const State& state) {
  Record record = state.round_unreadable ? VoidRound("The server has lost the key to its secrets.")
                                         : state.game->EndRound();
  record.mutable_event()->mutable_round_ended()->set_round(state.round);
  return record;
}

Records Closing(const State& state, std::string cause) {
  Records records;
  if (state.in_round()) records.push_back(RoundAsItStands(state));
  records.emplace_back().mutable_event()->mutable_room_closed()->set_cause(std::move(cause));
  return records;
}

}  // namespace parlour::room
