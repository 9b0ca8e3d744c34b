#include "server/room/commands.h"

#include <algorithm>

#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/checks.h"
#include "server/room/config.h"
#include "server/room/naming.h"

namespace parlour::room {
namespace {

constexpr std::size_t kLongestChat = 500;

// The alert is part of the move's record, so that neither is ever stored without the other.
void AddAlert(const State& state, const Notification& notification, Record& record) {
  const auto destination = state.alerts.find(notification.player_id);
  if (destination == state.alerts.end()) return;
  auto& alert = *record.mutable_hidden()->mutable_alert();
  *alert.mutable_destination() = destination->second;
  std::string text = fmt::format("Parlour room {}: {}", state.code, notification.text);
  if (!notification.command.empty())
    text += fmt::format(" {} {}", notification.command, state.code);
  alert.set_text(std::move(text));
  alert.set_player(notification.player_id);
}

}  // namespace

Decision Create(const v1::Player& host, v1::Event::RoomCreated room, std::string password_hash) {
  Record record = RecordBy(host);
  HideSecretOptions(*room.mutable_config(), record);
  *record.mutable_event()->mutable_room_created() = std::move(room);
  record.set_password_hash(std::move(password_hash));
  return {.records = Only(std::move(record))};
}

Result<> CheckMayChat(const State& state, const v1::Player& player) {
  if (!state.IsMember(player.id()))
    return Refuse(reason::kNotSeated, "Join room {room} to chat in it.", "room"_a = state.code);
  if (state.MayHost(player.id())) return Ok{};
  if (state.order.muted.contains(player.id()))
    return Refuse(reason::kChatClosed, "The host has muted you.");
  if (state.order.policy.chat() == v1::CHAT_MODE_OFF)
    return Refuse(reason::kChatClosed, "The host has switched chat off.");
  if (state.order.policy.chat() == v1::CHAT_MODE_BETWEEN_ROUNDS && state.in_round())
    return Refuse(reason::kChatClosed, "Chat opens again when this round is over.");
  return Ok{};
}

Result<Decision> Leave(const State& state, const v1::Player& player) {
  const bool waiting = std::ranges::count(state.door.waiting, player.id(), &v1::Player::id) > 0;
  if (!waiting && !state.IsMember(player.id())) return Decision();
  Record record = RecordBy(waiting ? Unnamed(player.id()) : player);
  record.mutable_event()->mutable_left();
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> Chat(const State& state, const v1::Player& player, std::string_view text) {
  PARLOUR_TRY(CheckMayChat(state, player));
  std::string line = CleanLine(text);
  if (line.empty()) return Refuse(reason::kBadRequest, "There is nothing to say.");
  if (CountCharacters(line) > kLongestChat) {
    return Refuse(reason::kTooLong,
                  "A line of chat has at most {most} characters, and that has {length}.",
                  "most"_a = kLongestChat, "length"_a = CountCharacters(line));
  }
  Record record = RecordBy(player);
  record.mutable_event()->mutable_chat()->set_text(std::move(line));
  record.mutable_event()->mutable_chat()->set_by_host(state.MayHost(player.id()));
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> SetAlerts(const State& state, const v1::Player& player,
                           const v1::AlertDestination& accepted) {
  // A host without a seat gets the alerts about what the house has set.
  if (player.id() != state.host.id()) {
    PARLOUR_TRY(CheckSeated(state, player));
  }
  Record record = RecordBy(player);
  const bool enabled = accepted.way_case() != v1::AlertDestination::WAY_NOT_SET;
  record.mutable_event()->mutable_alerts_set()->set_enabled(enabled);
  if (enabled)
    *record.mutable_hidden()->mutable_own()->mutable_alerts_set()->mutable_destination() = accepted;
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> Move(const State& state, const v1::Player& caller,
                      const v1::SubmitMoveRequest& request, Time now, Random& random) {
  // The caller's own name may not be the one that they have in this room.
  const v1::Player* member = state.Member(caller.id());
  const v1::Player& player = member != nullptr ? *member : caller;
  const GameKind* game = FindGame(request.move_case());
  const bool needs_no_seat =
      game != nullptr && player.id() == state.host.id() && game->host_may_move_unseated(request);
  if (!needs_no_seat) PARLOUR_TRY(CheckSeated(state, player));
  if (game == nullptr) return Refuse(reason::kBadRequest, "The request holds no move.");
  if (const GameKind* playing = FindGame(state.config.game_case()); game != playing) {
    return Refuse(reason::kWrongGame,
                  "That is a {game} move, and room {room} is playing {playing}.",
                  "game"_a = game->name, "room"_a = state.code, "playing"_a = playing->name);
  }
  PARLOUR_TRY(CheckNamedRound(state, request));
  PARLOUR_TRY(CheckMatchInPlay(state));
  PARLOUR_TRY(CheckNotPaused(state));
  if (!state.in_round())
    return Refuse(reason::kRoundOver, "That round is over. Wait for the next.");
  if (Predates(request, state.changed_at.round_start))
    return Refuse(reason::kRoundOver, "That round is over.");
  if (Predates(request, state.game->PhaseBeganAt(request)))
    return Refuse(reason::kWrongPhase,
                  "The round has moved on since you looked, so that did not count.");
  auto decision = state.game->Decide(player, request, state.ContextAt(now), random);
  if (decision && decision->notification)
    AddAlert(state, *decision->notification, decision->records.back());
  return decision;
}

}  // namespace parlour::room
