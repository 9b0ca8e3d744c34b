#include "server/games/lock/steps.h"

#include "server/games/lock/view.h"
#include "server/games/scoring.h"

namespace parlour::lock {
namespace {

constexpr int kSharedBoardPoints = 10;

v1::LockEvent::Added& AddLock(const State& state, const v1::Player& setter, Records& records) {
  Record& record = records.emplace_back(RecordBy(setter));
  auto& added = *EventFor(static_cast<int>(records.size()), record).mutable_added();
  added.set_digits(state.options().digits());
  added.set_symbols(state.options().symbols());
  return added;
}

// Empty for the house, which also stands in for a host who would otherwise have nobody to set for.
v1::Player SetterOf(const State& state, const RoundContext& context) {
  const auto& players = state.round.players();
  if (state.options().host_sets()) {
    return players.size() == 1 && players[0].id() == context.host.id() ? v1::Player()
                                                                       : context.host;
  }
  return state.options().house() || players.size() == 1 ? v1::Player() : state.round.leader();
}

Records AddLocks(const State& state, const RoundContext& context) {
  const auto& players = state.round.players();
  Records records;
  if (state.options().mode() == v1::LOCK_MODE_DUEL && players.size() > 1) {
    for (int seat = 0; seat < players.size(); ++seat) {
      *AddLock(state, players[seat], records).add_crackers() =
          players[(seat + players.size() - 1) % players.size()];
    }
    return records;
  }
  const v1::Player setter = SetterOf(state, context);
  auto& added = AddLock(state, setter, records);
  for (const auto& player : players) {
    if (player.id() != setter.id()) *added.add_crackers() = player;
  }
  return records;
}

// The house sets its own locks, and those of setters who are gone or out of time.
Records SetByHouse(const State& state, const RoundContext& context, Random& random) {
  Records records;
  for (const Lock& lock : state.locks) {
    const bool waiting = !lock.setter.id().empty() && context.Awaits(lock.setter) &&
                         !state.PhaseWait().Over(context.now);
    if (lock.secret.chosen() || waiting) continue;
    if (const int own = state.round.match_round() - 1; own < state.options().puzzles_size()) {
      const auto& digits = state.options().puzzles(own).digits();
      records.push_back(SetRecord(lock.number, {}, Digits(digits.begin(), digits.end()), random));
      continue;
    }
    auto seeded = lock.setter.id().empty() ? SeededRandom(state.config, state.round) : std::nullopt;
    const Digits digits = RandomCombination(state.shape(), seeded ? *seeded : random);
    records.push_back(SetRecord(lock.number, {}, digits, random));
  }
  return records;
}

Records RefuseUnanswered(const State& state, const RoundContext& context) {
  Records records;
  for (const Lock& lock : state.locks) {
    for (const Cracker& cracker : lock.crackers) {
      if (cracker.state != v1::CRACKER_STATE_FROZEN) continue;
      const v1::Player& owner = lock.Owner(context);
      if (Passed(state.FrozenDeadline(cracker), context.now) || owner.id().empty() ||
          !context.Awaits(owner)) {
        records.push_back(AllowedRecord(lock.number, {}, cracker, 0));
      }
    }
  }
  return records;
}

bool CrackingIsOver(const State& state, const RoundContext& context) {
  bool anyone_left = false;
  for (const Lock& lock : state.locks) {
    for (const Cracker& cracker : lock.crackers) {
      if (cracker.state == v1::CRACKER_STATE_OPENED) {
        if (state.takes_turns()) return true;
      } else if (cracker.state != v1::CRACKER_STATE_OUT) {
        anyone_left = anyone_left || context.Awaits(cracker.player);
      }
    }
  }
  return !anyone_left || state.PhaseWait().Over(context.now);
}

Records StopTheLate(const State& state, Time now) {
  Records records;
  for (const v1::Player& player : state.PhaseWait().Late(now)) {
    Record& record = records.emplace_back(RecordBy(player));
    EventFor(state.CrackedBy(player.id())->number, record).mutable_gave_up()->set_out_of_time(true);
  }
  return records;
}

Records PassTurn(const State& state, const RoundContext& context) {
  const Cracker* on_turn = state.OnTurn();
  if (on_turn != nullptr && context.Awaits(on_turn->player) &&
      !Passed(state.TurnDeadline(), context.now)) {
    return {};
  }
  const auto& crackers = state.locks.front().crackers;
  // Going first matters, so each round starts from another seat.
  const std::size_t first =
      state.turn ? *state.turn + 1 : static_cast<std::size_t>(state.round.match_round()) - 1;
  for (std::size_t step = 0; step < crackers.size(); ++step) {
    const Cracker& next = crackers[(first + step) % crackers.size()];
    if (next.state != v1::CRACKER_STATE_CRACKING || !context.Awaits(next.player)) continue;
    Record record = RecordBy(next.player);
    EventFor(1, record).mutable_turn();
    return Only(std::move(record));
  }
  return {};
}

}  // namespace

Records NextSteps(const State& state, const RoundContext& context, Random& random) {
  if (state.locks.empty()) return AddLocks(state, context);
  if (state.choosing()) return SetByHouse(state, context, random);
  if (CrackingIsOver(state, context)) return Only(Ending(state));
  if (Records late = StopTheLate(state, context.now); !late.empty()) return late;
  if (Records refusals = RefuseUnanswered(state, context); !refusals.empty()) return refusals;
  return state.takes_turns() ? PassTurn(state, context) : Records();
}

PlayerList AwaitedIn(const State& state, const RoundContext& context) {
  PlayerList awaited;
  for (const Lock& lock : state.locks) {
    if (!lock.secret.chosen()) awaited.push_back(lock.setter);
    if (state.choosing()) continue;
    for (const Cracker& cracker : lock.crackers) {
      if (cracker.state == v1::CRACKER_STATE_FROZEN) awaited.push_back(lock.Owner(context));
      if (cracker.state == v1::CRACKER_STATE_CRACKING &&
          (!state.takes_turns() || &cracker == state.OnTurn()))
        awaited.push_back(cracker.player);
    }
  }
  return awaited;
}

Deadline NextStepAt(const State& state) {
  Deadline next = state.PhaseWait().Next();
  if (state.OnTurn() != nullptr) next = Earliest(next, state.TurnDeadline());
  for (const int number : state.frozen_locks) {
    for (const Cracker& cracker : state.locks[number - 1].crackers) {
      next = Earliest(next, state.FrozenDeadline(cracker));
    }
  }
  return next;
}

Record Ending(const State& state) {
  Record record;
  auto& result = *record.mutable_event()->mutable_round_ended();
  *result.mutable_lock() = Reveal(state.locks, true);
  if (state.choosing()) result.set_void_reason(v1::VOID_REASON_LOCK_NOT_SET);

  std::vector<Finder> finders;
  for (const Lock& lock : state.locks) {
    for (const Cracker& cracker : lock.crackers) {
      const int hints = static_cast<int>(cracker.ruled_out.size());
      for (int hint = 0; hint < hints; ++hint) *result.add_hinted() = cracker.player;
      const int limit = state.LimitFor(cracker.player.id());
      if (cracker.state == v1::CRACKER_STATE_OPENED && (limit == 0 || cracker.attempts <= limit)) {
        finders.push_back({cracker.player, cracker.attempts, hints});
      }
    }
  }
  if (!state.takes_turns()) {
    AwardByTries(finders, result);
  } else if (!finders.empty()) {
    Award(finders.front().player, kSharedBoardPoints - (finders.front().hints * kPointsForAHint),
          result);
  }
  return record;
}

}  // namespace parlour::lock
