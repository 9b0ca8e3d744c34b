#include "server/games/countdown/countdown.h"

#include <algorithm>
#include <cstdlib>
#include <list>

#include "common/countdown/answer.h"
#include "common/countdown/deck.h"
#include "common/countdown/goal.h"
#include "server/games/options.h"
#include "server/games/scoring.h"

namespace parlour::countdown {
namespace {

struct Contestant {
  v1::Player player;
  std::optional<v1::CountdownAnswer> answer;  // The closest so far.
  bool passed = false;
};

int PointsFor(int distance) {
  if (distance == 0) return 10;
  if (distance <= 5) return 7;
  return distance <= 10 ? 5 : 0;
}

v1::CountdownEvent& EventIn(Record& record) { return *record.mutable_event()->mutable_countdown(); }

class CountdownGame final : public Game {
 public:
  explicit CountdownGame(v1::RoomConfig config) : config_(std::move(config)) {}

  std::unique_ptr<Game> Clone() const override { return std::make_unique<CountdownGame>(*this); }

  int DefaultRounds(int /*players*/) const override { return 5; }

  Result<Decision> Decide(const v1::Player& player, const v1::SubmitMoveRequest& request,
                          const Table& /*table*/, Random& /*random*/) const override {
    const v1::CountdownMove& move = request.countdown();
    const Contestant* contestant = Find(player.id());
    if (contestant == nullptr) return Refuse(reason::kWrongRole, "You play from the next round.");
    if (contestant->passed) return Refuse(reason::kAlreadyDone, "You have passed in this round.");
    if (move.has_answer()) return TakeAnswer(*contestant, move.answer());
    if (!move.has_pass()) return Refuse(reason::kBadRequest, "The move needs an answer or a pass.");
    Decision decision{.records = Only(RecordBy(player))};
    EventIn(decision.records.front()).mutable_passed();
    decision.answer.mutable_countdown();
    return decision;
  }

  Records Advance(const Table& table, Random& random) const override {
    if (puzzle_.tiles.empty()) {
      const Puzzle puzzle = DealCards(deck_, random);
      Record record;
      auto& dealt = *EventIn(record).mutable_dealt();
      dealt.mutable_tiles()->Assign(puzzle.tiles.begin(), puzzle.tiles.end());
      dealt.set_target(puzzle.target);
      return Only(std::move(record));
    }
    bool anyone_left = false;
    for (const Contestant& contestant : contestants_) {
      if (contestant.answer && contestant.answer->distance() == 0) return Only(EndRound());
      anyone_left = anyone_left || (!contestant.passed && table.Awaits(contestant.player));
    }
    return anyone_left && !Passed(NextDeadline(), table.now) ? Records() : Only(EndRound());
  }

  Deadline NextDeadline() const override {
    return DeadlineIn(config_, dealt_at_, config_.countdown().seconds());
  }

  Record EndRound() const override {
    std::list<v1::CountdownAnswer> answers;
    for (const Contestant& contestant : contestants_) {
      if (contestant.answer) answers.push_back(*contestant.answer);
    }
    answers.sort(
        [](const auto& one, const auto& other) { return one.distance() < other.distance(); });

    Record record;
    auto& result = *record.mutable_event()->mutable_round_ended();
    auto& reveal = *result.mutable_countdown();
    reveal.mutable_tiles()->Assign(puzzle_.tiles.begin(), puzzle_.tiles.end());
    reveal.set_target(puzzle_.target);
    for (const auto& answer : answers) {
      *reveal.add_answers() = answer;
      if (answer.distance() == answers.front().distance()) {
        Award(answer.player(), PointsFor(answer.distance()), result);
      }
    }
    return record;
  }

  void StartRound(const v1::Event::RoundStarted& round, Time /*now*/) override {
    puzzle_ = {};
    contestants_.clear();
    for (const auto& player : round.players()) contestants_.push_back({.player = player});
  }

  void Apply(const Record& record, Time now) override {
    const v1::CountdownEvent& event = record.event().countdown();
    if (event.has_dealt()) {
      puzzle_ = {{event.dealt().tiles().begin(), event.dealt().tiles().end()},
                 event.dealt().target()};
      deck_.Remove(puzzle_.tiles);
      dealt_at_ = now;
      return;
    }
    Contestant& contestant = contestants_[Find(record.event().player().id()) - contestants_.data()];
    const auto& answer = record.hidden().own().countdown().answered().answer();
    if (event.has_passed()) {
      contestant.passed = true;
    } else if (!contestant.answer || answer.distance() < contestant.answer->distance()) {
      contestant.answer = answer;
    }
  }

  void View(const std::string& viewer, const Table& table, bool in_play,
            v1::Room& room) const override {
    auto& view = *room.mutable_countdown();
    view.mutable_tiles()->Assign(puzzle_.tiles.begin(), puzzle_.tiles.end());
    view.set_target(puzzle_.target);
    for (const Contestant& contestant : contestants_) {
      auto& shown = *view.add_contestants();
      *shown.mutable_player() = contestant.player;
      shown.set_answered(contestant.answer.has_value());
      shown.set_passed(contestant.passed);
    }
    const Contestant* own = Find(viewer);
    if (own != nullptr && own->answer) *view.mutable_answer() = *own->answer;
    if (!in_play) return;
    ShowClock(NextDeadline(), table.now, room);
    if (own != nullptr && !own->passed) view.set_task(v1::COUNTDOWN_TASK_ANSWER);
  }

 private:
  const Contestant* Find(const std::string& player_id) const {
    const auto found = std::ranges::find_if(contestants_, [&](const Contestant& contestant) {
      return contestant.player.id() == player_id;
    });
    return found == contestants_.end() ? nullptr : &*found;
  }

  Result<Decision> TakeAnswer(const Contestant& contestant, const std::string& text) const {
    const auto read = ReadAnswer(text, puzzle_.tiles, Rules::kCards);
    if (!read) return read.error().refusal;
    // The dealt tiles multiply to far less than the largest int.
    const int value = static_cast<int>(read->value);
    const int distance = std::abs(value - puzzle_.target);

    Decision decision{.records = Only(RecordBy(contestant.player))};
    Record& record = decision.records.front();
    EventIn(record).mutable_answered();
    auto& own = *record.mutable_hidden()->mutable_own()->mutable_countdown()->mutable_answered();
    auto& answer = *own.mutable_answer();
    *answer.mutable_player() = contestant.player;
    answer.set_expression(ToString(read->expression));
    answer.set_value(value);
    answer.set_distance(distance);

    auto& result = *decision.answer.mutable_countdown();
    result.set_value(value);
    result.set_distance(distance);
    result.set_earlier_stands(contestant.answer && contestant.answer->distance() <= distance);
    return decision;
  }

  v1::RoomConfig config_;
  Deck deck_;
  Puzzle puzzle_;
  Time dealt_at_{};
  std::vector<Contestant> contestants_;
};

}  // namespace

Result<> Settle(v1::RoomConfig& config) {
  return SettleNumbers(*config.mutable_countdown(), {{"seconds", 60, 1, kLongestWaitSeconds}});
}

std::unique_ptr<Game> Start(const v1::RoomConfig& config) {
  return std::make_unique<CountdownGame>(config);
}

}  // namespace parlour::countdown
