#include "server/service/rooms/bots.h"

#include <algorithm>

#include "server/games/catalogue.h"
#include "server/room/commands.h"
#include "server/service/rooms/live_room.h"

namespace parlour {
namespace {

std::vector<v1::Player> BotsAtPlay(const room::State& state) {
  std::vector<v1::Player> bots;
  if (!state.in_round() || state.pause.at) return bots;
  for (const room::Seat& seat : state.seats) {
    if (IsBot(seat.player)) bots.push_back(seat.player);
  }
  return bots;
}

// Whether people are playing, and all of them are only waiting for the bots.
bool PeopleAreWaiting(const v1::Room& view) {
  bool any = false;
  for (const v1::Seat& seat : view.seats()) {
    if (IsBot(seat.player()) || seat.skipped()) continue;
    if (seat.awaited()) return false;
    any = true;
  }
  return any;
}

}  // namespace

void Bots::Wake() {
  if (plan_scheduled_.exchange(true)) return;
  context_.clock.RunInBackground(context_.clock.Now(),
                                 [self = shared_from_this()] { self->PlanAll(); });
}

void Bots::PlanAll() {
  plan_scheduled_ = false;
  const auto room = room_.lock();
  if (!room) return;
  const auto bots = room->Read(BotsAtPlay);
  std::erase_if(planned_moves_, [&](const auto& entry) {
    return std::ranges::find(bots, entry.first, &v1::Player::id) == bots.end();
  });
  for (const v1::Player& bot : bots) {
    if (const auto view = room->View(bot)) Plan(bot, *view);
  }
}

void Bots::Plan(const v1::Player& bot, const v1::Room& view) {
  if (view.phase() != v1::ROOM_PHASE_ROUND) return;  // The round has just ended.
  const BotPolicy& policy = FindGame(view.config().game_case())->bot;
  const auto decision_key = policy.decision_key(view, bot);
  const bool hurried = PeopleAreWaiting(view);
  auto& planned_move = planned_moves_[bot.id()];
  if (planned_move && (planned_move->sent || (planned_move->round == view.round() &&
                                              planned_move->decision_key == decision_key &&
                                              planned_move->hurried == hurried))) {
    return;
  }
  planned_move.reset();
  if (!decision_key) return;

  BotPlan plan = policy.plan(view, bot, context_.random);
  plan.move.set_round(view.round());
  planned_move = std::make_shared<PlannedMove>(
      PlannedMove{view.round(), *decision_key, std::move(plan.move), hurried});
  // A hurried bot still has a short delay, so that the quickest of several still wins a race.
  constexpr int kTimesFasterInAHurry = 100;
  const Time delay =
      plan.delay * context_.limits->bot_pace_percent / 100 / (hurried ? kTimesFasterInAHurry : 1);
  context_.clock.RunInBackground(
      context_.clock.Now() + delay,
      [self = shared_from_this(), bot, planned = std::weak_ptr(planned_move)] {
        if (const auto still_planned = planned.lock()) self->Send(bot, *still_planned);
      });
}

void Bots::Send(const v1::Player& bot, PlannedMove& planned_move) {
  const auto room = room_.lock();
  if (!room) return;
  planned_move.sent = true;
  const auto move = [&](const room::State& state, Time now) {
    return room::Move(state, bot, planned_move.move, now, context_.random);
  };
  // Whether the move is accepted or refused, the bot then plans its next.
  const auto answered = [self = shared_from_this(), id = bot.id()](const auto& /*outcome*/) {
    self->context_.clock.RunInBackground(self->context_.clock.Now(), [self, id] {
      self->planned_moves_.erase(id);
      self->Wake();
    });
  };
  room->Act(bot, {}, move, answered);
}

}  // namespace parlour
