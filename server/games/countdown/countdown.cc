#include "server/games/countdown/countdown.h"

#include "server/games/countdown/ending.h"
#include "server/games/countdown/messages.h"
#include "server/games/countdown/moves.h"
#include "server/games/countdown/steps.h"
#include "server/games/wire.h"

namespace parlour::countdown {
namespace {

static_assert(RulesFromApi(v1::COUNTDOWN_RULES_TV) == Rules::kTv);

static_assert(OperatorsFromApi(v1::COUNTDOWN_OPERATORS_MULTIPLY_DIVIDE) ==
              Operators::kMultiplyDivide);

void ShowDeal(const Deal& deal, v1::CountdownView& view) {
  ShowPuzzle(deal.puzzle, view);
  view.set_level(deal.level);
  view.set_repeat(deal.repeat);
  if (deal.puzzle.operators != Operators::kAll)
    view.set_operators(static_cast<v1::CountdownOperators>(deal.puzzle.operators));
}

class CountdownGame final : public Game {
 public:
  explicit CountdownGame(const v1::RoomConfig& config) : state_{.config = config} {}

  std::unique_ptr<Game> Clone() const override { return std::make_unique<CountdownGame>(*this); }

  int DefaultRounds(int /*players*/) const override {
    const int own = state_.config.hidden().puzzles();
    return own > 0 ? own : 5;
  }

  Result<Decision> Decide(const v1::Player& player, const v1::SubmitMoveRequest& move,
                          const RoundContext& /*context*/, Random& random) const override {
    return DecideMove(state_, player, move.countdown(), random);
  }

  std::int64_t PhaseBeganAt(const v1::SubmitMoveRequest& move) const override {
    return move.countdown().has_pass_turn() ? state_.phase_revision : 0;
  }

  Records Advance(const RoundContext& context, Random& random) const override {
    return NextSteps(state_, context, random);
  }

  Deadline NextDeadline() const override { return state_.PhaseWait().Next(); }
  PlayerList Awaited(const RoundContext& /*context*/) const override { return state_.Busy(); }
  Record EndRound() const override { return Ending(state_); }

  void StartRound(const v1::Event::RoundStarted& round, Time now) override {
    state_.StartRound(round, now);
  }

  void Apply(const Record& record, Time now) override { state_.Apply(record, now); }

  void Rename(const Names& names) override { state_.Rename(names); }

  SharedView ViewForAll(bool in_play) const override {
    v1::CountdownView view;
    if (state_.other_levels.empty()) ShowDeal(state_.deal, view);
    for (const Contestant& contestant : state_.contestants) {
      auto& shown = *view.add_contestants();
      *shown.mutable_player() = contestant.player;
      shown.set_answered(contestant.answer.has_value());
      shown.set_declared(contestant.declared.has_value());
      shown.set_passed(contestant.passed);
      if (contestant.declared && state_.phase == Phase::kAnswering)
        shown.set_declaration(*contestant.declared);
    }
    if (in_play && state_.phase == Phase::kPicking) *view.mutable_picker() = state_.picker();
    view.set_declaring(in_play && state_.phase == Phase::kDeclaring);
    return {.fields = view.SerializeAsString()};
  }

  Deadline ViewFor(const std::string& viewer, const SharedView& /*shared*/,
                   const RoundContext& context, bool in_play, std::string& fields) const override {
    v1::CountdownView view;
    if (!state_.other_levels.empty()) ShowDeal(state_.DealOf(viewer), view);
    if (const Contestant* own = state_.Find(viewer)) {
      if (own->answer) *view.mutable_answer() = *own->answer;
      if (own->declared) view.set_declared(*own->declared);
      view.mutable_working()->Add(own->working.begin(), own->working.end());
      view.set_hint(own->hint.value_or(""));
      if (in_play) view.set_task(state_.TaskOf(*own));
    } else if (in_play && !viewer.empty() && viewer == context.host.id() &&
               !context.seats(viewer)) {
      for (const Contestant& contestant : state_.contestants) {
        if (contestant.answer) *view.add_watched() = *contestant.answer;
      }
    }
    AppendFields(view, fields);
    return in_play ? state_.PhaseWait().For(viewer) : std::nullopt;
  }

 private:
  State state_;
};

}  // namespace

std::unique_ptr<Game> Start(const v1::RoomConfig& config) {
  return std::make_unique<CountdownGame>(config);
}

}  // namespace parlour::countdown
