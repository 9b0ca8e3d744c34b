#include "server/games/lock/lock.h"

#include "server/games/lock/keypad.h"
#include "server/games/lock/moves.h"
#include "server/games/lock/practice.h"
#include "server/games/lock/steps.h"
#include "server/games/lock/view.h"

namespace parlour::lock {
namespace {

class LockGame final : public Game {
 public:
  explicit LockGame(const v1::RoomConfig& config) : state_{.config = config} {}

  std::unique_ptr<Game> Clone() const override { return std::make_unique<LockGame>(*this); }

  int DefaultRounds(int players) const override {
    if (const int own = state_.config.hidden().puzzles(); own > 0) return own;
    return SetterRotates() || players == 1 ? players : kRoundsWithoutRoles;
  }

  bool FirstTurnRotates() const override { return state_.takes_turns(); }
  bool Rated() const override { return !state_.options().host_sets(); }
  bool LeaderSets() const override { return SetterRotates() && state_.round.players_size() > 1; }

  Result<Decision> Decide(const v1::Player& player, const v1::SubmitMoveRequest& move,
                          const RoundContext& context, Random& random) const override {
    auto decision = DecideMove(state_, player, move.lock(), context, random);
    if (decision && move.refuse_repeat()) PARLOUR_TRY(CheckNotRepeated(state_, *decision));
    return decision;
  }

  Records Advance(const RoundContext& context, Random& random) const override {
    return NextSteps(state_, context, random);
  }

  Deadline NextDeadline() const override { return NextStepAt(state_); }
  PlayerList Awaited(const RoundContext& context) const override {
    return AwaitedIn(state_, context);
  }
  void Rename(const Names& names) override { state_.Rename(names); }
  Record EndRound() const override { return Ending(state_); }

  void StartRound(const v1::Event::RoundStarted& round, Time now) override {
    state_ = {.config = state_.config, .round = round, .phase_began = now};
  }

  void Apply(const Record& record, Time now) override { state_.Apply(record, now); }

  SharedView ViewForAll(bool in_play) const override { return RoundForAll(state_, in_play); }

  Deadline ViewFor(const std::string& viewer, const SharedView& shared, const RoundContext& context,
                   bool in_play, std::string& fields) const override {
    return RoundFor(state_, viewer, shared, context, in_play, fields);
  }

 private:
  bool SetterRotates() const {
    return !state_.options().house() && !state_.options().host_sets() &&
           state_.options().mode() != v1::LOCK_MODE_DUEL;
  }

  State state_;
};

}  // namespace

std::unique_ptr<Game> Start(const v1::RoomConfig& config) {
  if (config.lock().practice()) return StartPractice(config);
  return std::make_unique<LockGame>(config);
}

Result<> CheckBotsMaySit(const v1::RoomConfig& config) {
  if (!config.lock().practice()) return Ok{};
  return Refuse(reason::kBadConfig, "A practice room has no bots.", "detail"_a = "practice_bots");
}

// The host may be the setter, and also owns the locks that the house sets.
bool HostMayMoveUnseated(const v1::SubmitMoveRequest& move) {
  return move.lock().has_allow() || move.lock().has_choose();
}

}  // namespace parlour::lock
