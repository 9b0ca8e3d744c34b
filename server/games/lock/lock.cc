#include "server/games/lock/lock.h"

#include "server/games/lock/keypad.h"
#include "server/games/lock/moves.h"
#include "server/games/lock/practice.h"
#include "server/games/lock/steps.h"
#include "server/games/lock/view.h"
#include "server/games/options.h"

namespace parlour::lock {
namespace {

class LockGame final : public Game {
 public:
  explicit LockGame(const v1::RoomConfig& config) : state_{.config = config} {}

  std::unique_ptr<Game> Clone() const override { return std::make_unique<LockGame>(*this); }

  int DefaultRounds(int players) const override {
    return SetterRotates() || players == 1 ? players : kRoundsWithoutRoles;
  }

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

Result<> ResolveConfig(v1::RoomConfig& config) {
  auto& options = *config.mutable_lock();
  PARLOUR_TRY(ResolveEnums(options));
  const int default_limit = options.clues() == v1::LOCK_CLUES_PEGS && !options.practice()
                                ? kDefaultAttemptLimitWithPegs
                                : 0;
  PARLOUR_TRY(
      ResolveNumbers(options, {{"digits", kDefaultDigits, 1, kMostDigits},
                               {"symbols", kDefaultSymbols, 2, kMostSymbols},
                               {"attempt_limit", default_limit, 0, kMostAttempts},
                               {"choose_seconds", kDefaultChooseSeconds, 1, kLongestWaitSeconds},
                               {"turn_seconds", kDefaultTurnSeconds, 1, kLongestWaitSeconds},
                               {"crack_seconds", kDefaultCrackSeconds, 1, kLongestWaitSeconds}}));
  if (options.house() && options.mode() == v1::LOCK_MODE_DUEL) {
    return Refuse(reason::kBadConfig,
                  "In a duel the players set the locks, not the house. Leave out --house, or "
                  "choose --mode race.");
  }
  if (options.host_sets() &&
      (options.house() || options.practice() || options.mode() == v1::LOCK_MODE_DUEL)) {
    return Refuse(reason::kBadConfig,
                  "With --host-sets the host sets the lock, so it does not go with --house, "
                  "--practice or a duel.");
  }
  if (options.practice()) {
    if (options.mode() != v1::LOCK_MODE_RACE)
      return Refuse(reason::kBadConfig,
                    "A practice room has no duels or turns. Leave out --mode or --practice.");
    config.set_clocks(false);
  }
  return CheckShape({options.digits(), options.symbols(), options.distinct()});
}

std::unique_ptr<Game> Start(const v1::RoomConfig& config) {
  if (config.lock().practice()) return StartPractice(config);
  return std::make_unique<LockGame>(config);
}

std::vector<std::string> ConflictingOptions(const v1::RoomConfig& config) {
  if (config.lock().practice()) return {"mode", "host_sets"};
  if (config.lock().mode() == v1::LOCK_MODE_DUEL ||
      (config.lock().house() && config.lock().host_sets()))
    return {"house", "host_sets"};
  return {};
}

Result<> CheckBotsMaySit(const v1::RoomConfig& config) {
  if (!config.lock().practice()) return Ok{};
  return Refuse(reason::kBadConfig, "A practice room has no bots.");
}

// The host may be the setter, and also owns the locks that the house sets.
bool HostMayMoveUnseated(const v1::SubmitMoveRequest& move) {
  return move.lock().has_allow() || move.lock().has_choose();
}

}  // namespace parlour::lock
