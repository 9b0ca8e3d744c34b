#include "server/service/rooms/bots.h"

#include <algorithm>

#include "server/games/catalogue.h"
#include "server/room/commands.h"
#include "server/service/rooms/live_room.h"

namespace parlour {
namespace {

std::vector<v1::Player> BotsAtPlay(const room::State& state) {
  std::vector<v1::Player> bots;
  if (!state.in_round() || state.paused_at) return bots;
  for (const room::Seat& seat : state.seats) {
    if (IsBot(seat.player)) bots.push_back(seat.player);
  }
  return bots;
}

}  // namespace

void Bots::Nudge() {
  if (nudged_.exchange(true)) return;
  context_.clock.RunInBackground(context_.clock.Now(),
                                 [self = shared_from_this()] { self->Look(); });
}

void Bots::Look() {
  nudged_ = false;
  const auto room = room_.lock();
  if (!room) return;
  const auto bots = room->Read(BotsAtPlay);
  std::erase_if(intentions_, [&](const auto& entry) {
    return std::ranges::find(bots, entry.first, &v1::Player::id) == bots.end();
  });
  for (const v1::Player& bot : bots) {
    if (const auto view = room->View(bot)) Consider(bot, *view);
  }
}

void Bots::Consider(const v1::Player& bot, const v1::Room& view) {
  if (view.phase() != v1::ROOM_PHASE_ROUND) return;  // It has just ended, and another look is due.
  const BotMind& mind = FindGame(view.config().game_case())->bot;
  const auto cue = mind.cue(view, bot);
  auto& intention = intentions_[bot.id()];
  if (intention &&
      (intention->sent || (intention->round == view.round() && intention->cue == cue))) {
    return;
  }
  intention.reset();
  if (!cue) return;

  BotPlan plan = mind.plan(view, bot, context_.random);
  plan.move.set_round(view.round());
  intention = std::make_shared<Intention>(Intention{view.round(), *cue, std::move(plan.move)});
  const Time delay = plan.delay * context_.limits.bot_pace_percent / 100;
  context_.clock.RunInBackground(
      context_.clock.Now() + delay,
      [self = shared_from_this(), bot, planned = std::weak_ptr(intention)] {
        if (const auto standing = planned.lock()) self->Send(bot, *standing);
      });
}

void Bots::Send(const v1::Player& bot, Intention& intention) {
  const auto room = room_.lock();
  if (!room) return;
  intention.sent = true;
  const auto move = [&](const room::State& state, Time now) {
    return room::Move(state, bot, intention.move, now, context_.random);
  };
  // Accepted or refused, the bot then thinks afresh.
  const auto answered = [self = shared_from_this(), id = bot.id()](const auto& /*outcome*/) {
    self->context_.clock.RunInBackground(self->context_.clock.Now(), [self, id] {
      self->intentions_.erase(id);
      self->Nudge();
    });
  };
  room->Act(bot, {}, move, answered);
}

}  // namespace parlour
