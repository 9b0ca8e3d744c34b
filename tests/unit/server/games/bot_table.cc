#include "tests/unit/server/games/bot_table.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <ctime>

#include "server/games/bot_timing.h"
#include "server/games/wire.h"
#include "server/room/config.h"
#include "tests/support/service/text_proto.h"

namespace parlour::test {
namespace {

class BotTable {
 public:
  BotTable(v1::RoomConfig config, const std::vector<v1::BotLevel>& levels, std::uint64_t seed)
      : config_(std::move(config)), kind_(*FindGame(config_.game_case())), random_(seed) {
    const auto resolved = room::ResolveConfig(config_);
    if (!resolved) throw std::invalid_argument(resolved.error().message);
    config_ = *resolved;
    game_ = kind_.start(config_);
    host_.set_id("host");
    for (const v1::BotLevel level : levels) {
      v1::Player& bot = seats_.emplace_back().bot;
      bot.set_id(std::to_string(random_.Next()));
      bot.set_bot_level(level);
    }
    match_.points.resize(levels.size());
  }

  BotMatch Play() {
    const int players = static_cast<int>(seats_.size());
    const int rounds = config_.has_rounds() ? config_.rounds() : game_->DefaultRounds(players);
    for (round_ = 1; round_ <= rounds && match_.faults.empty(); ++round_) PlayRound();
    return match_;
  }

 private:
  struct BotSeat {
    v1::Player bot;
    std::optional<std::int64_t> decision_key;
    Time due{};
    v1::SubmitMoveRequest move;
  };

  RoundContext context() const { return {.host = host_, .gone = gone_, .now = now_}; }

  void PlayRound() {
    v1::Event::RoundStarted started;
    started.set_round(round_);
    started.set_match_round(round_);
    for (BotSeat& seat : seats_) {
      *started.add_players() = seat.bot;
      seat.decision_key.reset();
    }
    *started.mutable_leader() = started.players((round_ - 1) % started.players_size());
    game_->StartRound(started, now_);
    const Time began = now_;
    while (Advance() && match_.faults.empty()) {
      for (BotSeat& seat : seats_) Prompt(seat);
      const auto idle =
          std::ranges::count(seats_, std::optional<std::int64_t>(), &BotSeat::decision_key);
      const Time before = now_;
      MakeNextMove();
      match_.idle += idle * (now_ - before);
      if (now_ - began > std::chrono::hours(1)) match_.faults.emplace_back("An endless round.");
    }
    match_.lengths.push_back(now_ - began);
  }

  // False once the round is over.
  bool Advance() {
    for (Records steps; !(steps = game_->Advance(context(), random_)).empty();) {
      for (const Record& step : steps) {
        if (step.event().has_round_ended()) {
          Count(step.event().round_ended());
          return false;
        }
        game_->Apply(step, now_);
      }
    }
    return true;
  }

  void Count(const v1::RoundResult& result) {
    match_.rounds.push_back(result);
    if (!result.void_cause().empty()) match_.faults.push_back(result.void_cause());
    for (const v1::Score& score : result.scores()) {
      const auto scored = [&](const BotSeat& seat) { return seat.bot.id() == score.player().id(); };
      match_.points[std::ranges::find_if(seats_, scored) - seats_.begin()] += score.points();
    }
  }

  v1::Room ViewOf(const v1::Player& bot) const {
    const SharedView shared = game_->ViewForAll(true);
    std::string own;
    const Deadline deadline = game_->ViewFor(bot.id(), shared, context(), true, own);
    std::string bytes;
    AppendMessageField(ViewFieldOf(kind_), {shared.fields, own}, bytes);
    v1::Room view;
    EXPECT_TRUE(view.ParseFromString(bytes));
    *view.mutable_config() = config_;
    view.set_round(round_);
    if (deadline) view.set_time_left_ms(static_cast<int>((*deadline - context().now).count()));
    return view;
  }

  void Prompt(BotSeat& seat) {
    const v1::Room view = ViewOf(seat.bot);
    const auto decision_key = kind_.bot.decision_key(view, seat.bot);
    if (std::exchange(seat.decision_key, decision_key) == decision_key || !decision_key) return;

    const std::clock_t before = std::clock();
    const BotPlan plan = kind_.bot.plan(view, seat.bot, random_);
    const std::chrono::nanoseconds took((std::clock() - before) * (1'000'000'000 / CLOCKS_PER_SEC));
    match_.planning_time += took;
    match_.longest_plan = std::max(match_.longest_plan, took);
    match_.delays.push_back(plan.delay);
    seat.due = now_ + plan.delay;
    seat.move = plan.move;
    const Time left(view.time_left_ms());
    if (left > kShortestBotDelay && plan.delay >= left) {
      match_.faults.push_back("Too late: " + Text(plan.move));
    }
  }

  void MakeNextMove() {
    BotSeat& next = *std::ranges::min_element(
        seats_, {}, [](const BotSeat& seat) { return seat.decision_key ? seat.due : Time::max(); });
    if (!next.decision_key) {
      match_.faults.emplace_back("The game waits, and no bot has a move.");
    } else if (const Deadline deadline = game_->NextDeadline(); Passed(deadline, next.due)) {
      now_ = deadline.value_or(now_);  // Prompt reports it if the bot had time to move.
    } else {
      now_ = next.due;
      next.decision_key.reset();
      const auto decision = game_->Decide(next.bot, next.move, context(), random_);
      if (!decision) {
        match_.faults.push_back(Text(next.move) + ": " + decision.error().message);
        return;
      }
      for (const Record& record : decision->records) game_->Apply(record, now_);
    }
  }

  v1::RoomConfig config_;
  const GameKind& kind_;
  Random random_;
  std::unique_ptr<Game> game_;
  v1::Player host_;
  std::set<std::string> gone_;
  std::vector<BotSeat> seats_;
  int round_ = 0;
  Time now_{};
  BotMatch match_;
};

}  // namespace

BotMatch PlayBots(const std::string& config, const std::vector<v1::BotLevel>& levels,
                  std::uint64_t seed) {
  return BotTable(Parse<v1::RoomConfig>(config), levels, seed).Play();
}

}  // namespace parlour::test
