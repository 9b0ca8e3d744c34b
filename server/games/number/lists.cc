#include "server/games/number/lists.h"

#include <algorithm>

#include "common/games/number/magic_lists.h"
#include "server/games/number/roles.h"
#include "server/games/scoring.h"

namespace parlour::number {
namespace {

// What a right guess scores after the last answer.
constexpr int kLeastWorth = 5;

class ListsGame final : public Game {
 public:
  explicit ListsGame(v1::RoomConfig config)
      : config_(std::move(config)),
        lists_(*MagicLists::ForRange(options().max(), options().lies())) {}

  std::unique_ptr<Game> Clone() const override { return std::make_unique<ListsGame>(*this); }

  int DefaultRounds(int players) const override { return players; }
  bool Rated() const override { return false; }  // Nothing checks that the thinker is honest.

  Result<Decision> Decide(const v1::Player& player, const v1::SubmitMoveRequest& request,
                          const RoundContext& /*context*/, Random& /*random*/) const override {
    const v1::NumberMove& move = request.number();
    if (move.has_in_list()) return Answer(player, move);
    if (move.has_undo()) return Undo(player);
    if (!move.has_guess() && !move.has_pass_turn()) {
      return Refuse(
          reason::kWrongGame,
          "With lists the number stays in your head: the moves are in_list, undo, guess and "
          "pass_turn.");
    }
    const auto guesser = roles_.Active(player);
    PARLOUR_TRY(guesser);
    if (move.has_pass_turn()) {
      Decision decision = PassDecision(**guesser);
      // Keep the record if it stores a request id, or a late retry would pass on the next list too.
      if (HasPassed(**guesser) && request.request_id().empty()) decision.records.clear();
      return decision;
    }
    PARLOUR_TRY(CheckInRange(move.guess(), options().max()));
    v1::NumberGuess guess;
    guess.set_value(move.guess());
    guess.set_worth(Worth());
    return GuessDecision(**guesser, std::move(guess));
  }

  std::int64_t PhaseBeganAt(const v1::SubmitMoveRequest& request) const override {
    if (request.number().has_guess()) return 0;
    // A pass means the same before and after the answer to any list but the last.
    return request.number().has_pass_turn() && !AllAnswered() ? shown_revision_ : phase_revision_;
  }

  Records Advance(const RoundContext& context, Random& /*random*/) const override {
    if (!roles_.given) return Only(BeganRecord(round_, round_.leader(), options().max()));
    const SharedWait wait = PhaseWait();
    const bool late = wait.Over(context.now);
    if (AwaitsAnswer()) {
      if (context.Awaits(roles_.thinker) && !late) return {};
      return Only(VoidRound(v1::VOID_REASON_THINKER_DID_NOT_ANSWER));
    }
    const bool anyone_may_guess = std::ranges::any_of(roles_.guessers, [&](const Guesser& guesser) {
      return !guesser.done && !HasPassed(guesser) && context.Awaits(guesser.player);
    });
    const bool waiting = anyone_may_guess && !late;
    if (AllAnswered()) {
      if (waiting && lists_.Find(answers_)) return PassForTheLate(wait, context.now);
      return !undo_until_ || Passed(undo_until_, context.now) ? Only(EndRound()) : Records();
    }
    return waiting && shown_ > 0 ? Records() : Only(ShowNextList());
  }

  Deadline NextDeadline() const override { return Earliest(PhaseWait().Next(), undo_until_); }

  PlayerList Awaited(const RoundContext& /*context*/) const override {
    if (AwaitsAnswer()) return {roles_.thinker};
    PlayerList awaited = roles_.Busy();
    std::erase_if(
        awaited, [this](const v1::Player& player) { return HasPassed(*roles_.Find(player.id())); });
    return awaited;
  }

  void Rename(const Names& names) override {
    RenamePlayers(names, round_);
    roles_.Rename(names);
    for (v1::NumberGuess& guess : guesses_) RenamePlayers(names, guess);
  }

  Record EndRound() const override {
    if (!AllAnswered()) return VoidRound(v1::VOID_REASON_LISTS_NOT_ANSWERED);
    const auto reading = lists_.Find(answers_);
    if (!reading) {
      return VoidRound(v1::VOID_REASON_NO_NUMBER_FITS);
    }
    Record record;
    auto& result = *record.mutable_event()->mutable_round_ended();
    result.mutable_number()->set_number(reading->number);
    if (reading->lie) result.mutable_number()->set_lie(*reading->lie + 1);
    for (int index = 0; index < list_count() && options().lies() == 0; ++index) {
      if (answers_[index]) result.mutable_number()->add_terms(lists_.lists()[index].front());
    }
    roles_.Reveal(*result.mutable_number());
    bool race_won = false;
    for (const v1::NumberGuess& guess : guesses_) {
      const bool in_race = guess.worth() == kLeastWorth && !options().everyone_scores();
      if (guess.value() != reading->number || (in_race && race_won)) continue;
      race_won = race_won || in_race;
      Award(guess.player(), guess.worth(), result);
    }
    return record;
  }

  void StartRound(const v1::Event::RoundStarted& round, Time now) override {
    round_ = round;
    roles_ = {};
    shown_ = 0;
    answers_.clear();
    guesses_.clear();
    phase_began_ = now;
    round_began_ = now;
    undo_until_.reset();
  }

  void Apply(const Record& record, Time now) override {
    const v1::NumberEvent& event = record.event().number();
    if (event.has_began()) {
      roles_.ApplyBegan(record.event());
    } else if (event.has_list_shown()) {
      shown_ = event.list_shown().list();
      BeginPhase(record, now);
    } else if (event.has_list_answered()) {
      answers_.push_back(event.list_answered().in_list());
      BeginPhase(record, now);
    } else if (event.has_undone()) {
      ApplyUndone();
      BeginPhase(record, now);
    } else if (event.has_passed()) {
      Guesser& guesser = roles_.At(record.event().player());
      guesser.passed_at = shown_;
      guesser.done = AllAnswered();
    } else {
      guesses_.push_back(roles_.ApplyGuessed(record, now - round_began_));
      roles_.At(record.event().player()).done = true;
    }
  }

  SharedView ViewForAll(bool in_play) const override {
    v1::NumberView view;
    roles_.Show(view);
    view.set_list_count(list_count());
    for (int index = 0; index < shown_; ++index) {
      auto& list = *view.add_lists();
      list.mutable_numbers()->Assign(lists_.lists()[index].begin(), lists_.lists()[index].end());
      if (index < answered()) list.set_answer(answers_[index]);
    }
    if (in_play) {
      view.set_worth(Worth());
      for (int index = 0; index < view.guessers_size(); ++index) {
        view.mutable_guessers(index)->set_passed(HasPassed(roles_.guessers[index]));
      }
    }
    return {.fields = view.SerializeAsString()};
  }

  Deadline ViewFor(const std::string& viewer, const SharedView& /*shared*/,
                   const RoundContext& /*context*/, bool in_play,
                   std::string& fields) const override {
    const Guesser* own = roles_.Find(viewer);
    roles_.AppendBoards(viewer, fields);
    if (!in_play) return std::nullopt;
    v1::NumberView view;
    if (AwaitsAnswer() && viewer == roles_.thinker.id()) view.set_task(v1::NUMBER_TASK_ANSWER);
    if (own != nullptr && !own->done) view.set_task(v1::NUMBER_TASK_GUESS);
    AppendFields(view, fields);
    if (undo_until_ && roles_.Busy().empty()) return undo_until_;
    return PhaseWait().For(viewer);
  }

 private:
  const v1::NumberConfig& options() const { return config_.number(); }
  int list_count() const { return static_cast<int>(lists_.lists().size()); }
  int answered() const { return static_cast<int>(answers_.size()); }
  bool AwaitsAnswer() const { return shown_ > answered(); }
  bool AllAnswered() const { return answered() == list_count(); }
  // A pass lasts until the next list is shown or, on the last list, until that list is answered.
  bool HasPassed(const Guesser& guesser) const {
    return guesser.passed_at == shown_ && !AllAnswered();
  }
  int Worth() const { return kLeastWorth << (list_count() - answered()); }

  SharedWait PhaseWait() const {
    // The wait between lists paces the game and is not a time limit, so it applies even with clocks
    // off.
    Deadline usual = phase_began_ + std::chrono::seconds(options().guess_seconds());
    if (AwaitsAnswer()) usual = DeadlineIn(config_, phase_began_, options().choose_seconds());
    if (AllAnswered()) usual = DeadlineIn(config_, phase_began_, options().find_seconds());
    return {usual, round_, [this] { return AllAnswered() ? roles_.Busy() : PlayerList(); }};
  }

  void BeginPhase(const Record& record, Time now) {
    constexpr Time kTimeToUndo = std::chrono::seconds(5);
    const v1::NumberEvent& event = record.event().number();
    phase_began_ = now;
    phase_revision_ = record.event().revision();
    if (!event.has_list_answered()) shown_revision_ = phase_revision_;
    undo_until_ = AllAnswered() && event.list_answered().may_undo() ? Deadline(now + kTimeToUndo)
                                                                    : std::nullopt;
  }

  Record ShowNextList() const {
    Record record;
    auto& shown = *EventIn(record).mutable_list_shown();
    shown.set_list(shown_ + 1);
    shown.mutable_numbers()->Assign(lists_.lists()[shown_].begin(), lists_.lists()[shown_].end());
    return record;
  }

  Result<> CheckThinker(const v1::Player& player) const {
    if (player.id() == roles_.thinker.id()) return Ok{};
    return Refuse(reason::kWrongRole, "Only the thinker, {player}, answers the lists.",
                  "player"_a = roles_.thinker.name());
  }

  Result<Decision> Undo(const v1::Player& player) const {
    PARLOUR_TRY(CheckThinker(player));
    if (answers_.empty())
      return Refuse(reason::kWrongPhase, "You have given no answer to take back.");
    Decision decision{.records = Only(RecordBy(player))};
    EventIn(decision.records.front()).mutable_undone()->set_list(answered());
    decision.answer.mutable_number();
    return decision;
  }

  // The guesses made since the answer are those that have the present worth.
  void ApplyUndone() {
    for (; !guesses_.empty() && guesses_.back().worth() == Worth(); guesses_.pop_back()) {
      Guesser& guesser = roles_.At(guesses_.back().player());
      guesser = {.player = guesser.player};
    }
    for (Guesser& guesser : roles_.guessers) {
      guesser.done = guesser.guesses > 0;
      guesser.passed_at = -1;
    }
    shown_ = answered();
    answers_.pop_back();
  }

  Result<Decision> Answer(const v1::Player& player, const v1::NumberMove& move) const {
    PARLOUR_TRY(CheckThinker(player));
    if (!AwaitsAnswer()) {
      return Refuse(reason::kWrongPhase,
                    "No list is waiting for an answer: the others are guessing.");
    }
    Decision decision{.records = Only(RecordBy(player))};
    auto& answer = *EventIn(decision.records.front()).mutable_list_answered();
    answer.set_list(shown_);
    answer.set_in_list(move.in_list());
    answer.set_may_undo(move.may_undo());
    decision.answer.mutable_number();
    return decision;
  }

  v1::RoomConfig config_;
  MagicLists lists_;
  v1::Event::RoundStarted round_;
  Roles roles_;
  int shown_ = 0;
  std::vector<bool> answers_;
  std::vector<v1::NumberGuess> guesses_;  // In the order in which they were made.
  Time round_began_{};
  Time phase_began_{};
  std::int64_t phase_revision_ = 0;
  std::int64_t shown_revision_ = 0;  // At which the latest list was shown, or shown again.
  Deadline undo_until_;              // The round does not end sooner.
};

}  // namespace

std::unique_ptr<Game> StartLists(const v1::RoomConfig& config) {
  return std::make_unique<ListsGame>(config);
}

}  // namespace parlour::number
