#include "server/games/number/higher_lower.h"

#include <algorithm>
#include <array>

#include "common/crypto/digest.h"
#include "server/games/number/roles.h"
#include "server/games/scoring.h"
#include "server/games/secret.h"

namespace parlour::number {
namespace {

Record ChosenRecord(const v1::Player& chooser, int number, Random& random) {
  Record record = RecordBy(chooser);
  EventIn(record).mutable_chosen()->set_commitment(HideSecret(std::array{number}, random, record));
  return record;
}

v1::NumberHint HintFor(int number, int guess) {
  if (number == guess) return v1::NUMBER_HINT_CORRECT;
  return number > guess ? v1::NUMBER_HINT_HIGHER : v1::NUMBER_HINT_LOWER;
}

Result<> CheckNotGuessed(const Guesser& guesser, int value) {
  const v1::NumberView earlier = guesser.board.Parsed();
  for (const v1::NumberGuess& guess : earlier.board()) {
    if (guess.value() != value) continue;
    return Refuse(
        reason::kAlreadyTried,
        "You guessed {value} already: the number is {direction}. It has not cost you a guess.",
        "value"_a = value,
        "direction"_a = guess.hint() == v1::NUMBER_HINT_HIGHER ? "higher" : "lower");
  }
  return Ok{};
}

class HigherLowerGame final : public Game {
 public:
  explicit HigherLowerGame(v1::RoomConfig config) : config_(std::move(config)) {}

  std::unique_ptr<Game> Clone() const override { return std::make_unique<HigherLowerGame>(*this); }

  int DefaultRounds(int players) const override {
    return !ThinkerRotates() && players > 1 ? kRoundsWithoutRoles : players;
  }
  bool Rated() const override { return !options().host_sets(); }

  bool LeaderSets() const override { return ThinkerRotates() && round_.players_size() > 1; }

  Result<Decision> Decide(const v1::Player& player, const v1::SubmitMoveRequest& request,
                          const RoundContext& /*context*/, Random& random) const override {
    const v1::NumberMove& move = request.number();
    if (move.has_choose()) return Choose(player, move.choose(), random);
    if (!move.has_guess() && !move.has_pass_turn()) {
      return Refuse(reason::kWrongGame,
                    "In higher or lower the moves are choose, guess and pass_turn.");
    }
    const auto guesser = roles_.Active(player);
    PARLOUR_TRY(guesser);
    if (!secret_.chosen()) {
      return Refuse(reason::kWrongPhase, "{player} has not chosen the number yet.",
                    "player"_a = roles_.thinker.name());
    }
    if (move.has_pass_turn()) return PassDecision(**guesser);
    PARLOUR_TRY(CheckInRange(move.guess(), options().max()));
    if (request.refuse_repeat()) PARLOUR_TRY(CheckNotGuessed(**guesser, move.guess()));
    v1::NumberGuess guess;
    guess.set_value(move.guess());
    guess.set_hint(HintFor(secret_.values.front(), move.guess()));
    return GuessDecision(**guesser, std::move(guess));
  }

  Records Advance(const RoundContext& context, Random& random) const override {
    if (!roles_.given) return Only(BeganRecord(round_, Thinker(context), options().max()));
    const SharedWait wait = PhaseWait();
    const bool late = wait.Over(context.now);
    if (!secret_.chosen()) {
      if (!roles_.thinker.id().empty() && context.Awaits(roles_.thinker) && !late) return {};
      auto seeded = roles_.thinker.id().empty() ? SeededRandom(config_, round_) : std::nullopt;
      return Only(
          ChosenRecord({}, (seeded ? *seeded : random).Between(1, options().max()), random));
    }
    const bool anyone_left = std::ranges::any_of(roles_.guessers, [&](const Guesser& guesser) {
      return !guesser.done && context.Awaits(guesser.player);
    });
    return anyone_left && !late ? PassForTheLate(wait, context.now) : Only(EndRound());
  }

  Deadline NextDeadline() const override { return PhaseWait().Next(); }

  PlayerList Awaited(const RoundContext& /*context*/) const override {
    return secret_.chosen() ? roles_.Busy() : PlayerList{roles_.thinker};
  }

  void Rename(const Names& names) override {
    RenamePlayers(names, round_);
    roles_.Rename(names);
  }

  Record EndRound() const override {
    if (!secret_.chosen()) return VoidRound(v1::VOID_REASON_NUMBER_NOT_CHOSEN);
    Record record;
    auto& result = *record.mutable_event()->mutable_round_ended();
    auto& reveal = *result.mutable_number();
    reveal.set_number(secret_.values.front());
    reveal.set_salt(ToHex(secret_.salt));
    reveal.set_commitment(secret_.commitment);
    roles_.Reveal(reveal);
    std::vector<Finder> finders;
    for (const Guesser& guesser : roles_.guessers) {
      if (!guesser.found) continue;
      finders.push_back({guesser.player, guesser.guesses});
      if (options().speed_bonus()) finders.back().time_ms = guesser.guessed_after.count();
    }
    AwardByTries(finders, result);
    return record;
  }

  void StartRound(const v1::Event::RoundStarted& round, Time now) override {
    round_ = round;
    roles_ = {};
    secret_ = {};
    phase_began_ = now;
  }

  void Apply(const Record& record, Time now) override {
    const v1::NumberEvent& event = record.event().number();
    if (event.has_began()) {
      roles_.ApplyBegan(record.event());
    } else if (event.has_chosen()) {
      secret_ = SecretIn(record, event.chosen().commitment());
      phase_began_ = now;
    } else if (event.has_passed()) {
      roles_.At(record.event().player()).done = true;
    } else {
      const auto& guess = roles_.ApplyGuessed(record, now - phase_began_);
      Guesser& guesser = roles_.At(record.event().player());
      guesser.done = guesser.found;
      const int step = guesser.found ? 0 : 1;
      if (guess.hint() != v1::NUMBER_HINT_LOWER) {
        guesser.low = std::max(guesser.low, guess.value() + step);
      }
      if (guess.hint() != v1::NUMBER_HINT_HIGHER) {
        guesser.high = std::min(guesser.high, guess.value() - step);
      }
    }
  }

  SharedView ViewForAll(bool /*in_play*/) const override {
    v1::NumberView view;
    roles_.Show(view);
    view.set_commitment(secret_.commitment);
    return {.fields = view.SerializeAsString()};
  }

  Deadline ViewFor(const std::string& viewer, const SharedView& /*shared*/,
                   const RoundContext& /*context*/, bool in_play,
                   std::string& fields) const override {
    const Guesser* own = roles_.Find(viewer);
    roles_.AppendBoards(viewer, fields);
    v1::NumberView view;
    view.set_low(own != nullptr ? own->low : 1);
    view.set_high(own != nullptr ? own->high : options().max());
    if (in_play && !secret_.chosen() && viewer == roles_.thinker.id())
      view.set_task(v1::NUMBER_TASK_CHOOSE);
    if (in_play && secret_.chosen() && own != nullptr && !own->done)
      view.set_task(v1::NUMBER_TASK_GUESS);
    AppendFields(view, fields);
    return in_play ? PhaseWait().For(viewer) : std::nullopt;
  }

 private:
  const v1::NumberConfig& options() const { return config_.number(); }

  bool ThinkerRotates() const { return !options().house() && !options().host_sets(); }

  // Empty for the house, which also stands in for a host who would otherwise have no guessers.
  v1::Player Thinker(const RoundContext& context) const {
    const bool host_alone =
        round_.players_size() == 1 && round_.players(0).id() == context.host.id();
    if (options().host_sets() && !host_alone) return context.host;
    return LeaderSets() ? round_.leader() : v1::Player();
  }

  SharedWait PhaseWait() const {
    const int seconds = secret_.chosen() ? options().find_seconds() : options().choose_seconds();
    return {DeadlineIn(config_, phase_began_, seconds), round_,
            [this] { return secret_.chosen() ? roles_.Busy() : PlayerList(); }};
  }

  Result<Decision> Choose(const v1::Player& player, int number, Random& random) const {
    if (player.id() != roles_.thinker.id()) {
      return Refuse(reason::kWrongRole, "You are not the thinker in this round.");
    }
    if (secret_.chosen()) return Refuse(reason::kWrongPhase, "The number is already chosen.");
    PARLOUR_TRY(CheckInRange(number, options().max()));
    Decision decision{.records = Only(ChosenRecord(player, number, random))};
    decision.answer.mutable_number();
    return decision;
  }

  v1::RoomConfig config_;
  v1::Event::RoundStarted round_;
  Roles roles_;
  Secret secret_;
  Time phase_began_{};
};

}  // namespace

std::unique_ptr<Game> StartHigherLower(const v1::RoomConfig& config) {
  return std::make_unique<HigherLowerGame>(config);
}

}  // namespace parlour::number
