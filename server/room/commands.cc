#include "server/room/commands.h"

#include <algorithm>

#include "common/base/text.h"
#include "server/games/catalogue.h"
#include "server/room/checks.h"
#include "server/room/steps.h"

namespace parlour::room {
namespace {

constexpr std::size_t kLongestChat = 500;

Result<> CheckSeated(const State& state, const v1::Player& player) {
  if (state.SeatOf(player.id()) != nullptr) return Ok{};
  return Refuse(reason::kNotSeated, "You have no seat in room {}. Join it to play.", state.code);
}

Result<> CheckNameIsFree(const State& state, const v1::Player& player) {
  const v1::Player* namesake = state.MemberCalled(player.name());
  if (namesake != nullptr && namesake->id() != player.id()) {
    return Refuse(reason::kNameTaken,
                  "Somebody in room {} is already called {}. Choose another name.", state.code,
                  player.name());
  }
  return Ok{};
}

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
}

}  // namespace

Decision Create(const v1::Player& host, v1::Event::RoomCreated room, std::string password_hash) {
  Record record = RecordBy(host);
  *record.mutable_event()->mutable_room_created() = std::move(room);
  record.set_password_hash(std::move(password_hash));
  return {.records = Only(std::move(record))};
}

Result<> CheckMayRead(const State& state, const v1::Player& player) {
  if (state.removed.contains(player.id())) return Removed();
  if (!state.is_private || state.IsMember(player.id())) return Ok{};
  if (state.closed() && state.admitted.contains(player.id())) return Ok{};
  return Refuse(reason::kRoomPrivate, "That room is private. Join it first, to play or to watch.");
}

bool NeedsPassword(const State& state, const v1::Player& player) {
  return !state.password_hash.empty() && !state.admitted.contains(player.id());
}

Result<> CheckSpectatorLimit(const State& state, int onlookers, int most_spectators) {
  if (onlookers + std::ssize(state.spectators) < most_spectators) return Ok{};
  return Refuse(reason::kRoomFull, "Room {} already has its limit of {}.", state.code,
                Counted(most_spectators, "spectator"));
}

bool SuitsQuickMatch(const State& state, const v1::Player& player, const v1::RoomConfig& config) {
  if (!state.waiting_quick_match() || state.removed.contains(player.id()) ||
      state.config.SerializeAsString() != config.SerializeAsString()) {
    return false;
  }
  return state.SeatOf(player.id()) != nullptr ||
         (!state.closed_to_newcomers && std::ssize(state.seats) < config.seats() &&
          std::ranges::any_of(state.seats, IsPersonHere));
}

Result<Decision> Join(const State& state, const v1::Player& player, bool spectate, int onlookers,
                      int most_spectators) {
  if (state.removed.contains(player.id())) return Removed();
  // Asking to watch never costs a player their seat.
  if (state.SeatOf(player.id()) != nullptr || (spectate && state.IsSpectator(player.id()))) {
    return Decision();
  }
  if (state.closed_to_newcomers && !state.admitted.contains(player.id())) {
    return Refuse(reason::kClosedToNewcomers, "Room {} is closed to newcomers. Ask {} to open it.",
                  state.code, state.host.name());
  }
  if (spectate) PARLOUR_TRY(CheckSpectatorLimit(state, onlookers, most_spectators));
  if (!spectate && std::ssize(state.seats) >= state.config.seats()) {
    return Refuse(reason::kRoomFull, "Room {} is full: it has {}. You can still watch.", state.code,
                  Counted(state.config.seats(), "seat"));
  }
  PARLOUR_TRY(CheckNameIsFree(state, player));
  Record record = RecordBy(player);
  record.mutable_event()->mutable_joined()->set_spectator(spectate);
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> Leave(const State& state, const v1::Player& player) {
  if (!state.IsMember(player.id())) return Decision();
  Record record = RecordBy(player);
  record.mutable_event()->mutable_left();
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> Chat(const State& state, const v1::Player& player, std::string_view text) {
  if (!state.IsMember(player.id())) {
    return Refuse(reason::kNotSeated, "Join room {} to chat in it.", state.code);
  }
  std::string line = CleanLine(text);
  if (line.empty()) return Refuse(reason::kBadRequest, "There is nothing to say.");
  if (CountCharacters(line) > kLongestChat) {
    return Refuse(reason::kTooLong, "A line of chat has at most {} characters, and that has {}.",
                  kLongestChat, CountCharacters(line));
  }
  Record record = RecordBy(player);
  record.mutable_event()->mutable_chat()->set_text(std::move(line));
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

Result<Decision> Move(const State& state, const v1::Player& player,
                      const v1::SubmitMoveRequest& request, Time now, Random& random) {
  const GameKind* game = FindGame(request.move_case());
  const bool needs_no_seat =
      game != nullptr && player.id() == state.host.id() && game->host_may_move_unseated(request);
  if (!needs_no_seat) PARLOUR_TRY(CheckSeated(state, player));
  if (game == nullptr) return Refuse(reason::kBadRequest, "The request holds no move.");
  if (const GameKind* playing = FindGame(state.config.game_case()); game != playing) {
    return Refuse(reason::kWrongGame, "That is a {} move, and room {} is playing {}.", game->name,
                  state.code, playing->name);
  }
  PARLOUR_TRY(CheckNamedRound(state, request));
  PARLOUR_TRY(CheckMatchInPlay(state));
  PARLOUR_TRY(CheckNotPaused(state));
  if (!state.in_round())
    return Refuse(reason::kRoundOver, "That round is over. Wait for the next.");
  auto decision = state.game->Decide(player, request, state.ContextAt(now), random);
  if (decision && decision->notification)
    AddAlert(state, *decision->notification, decision->records.back());
  return decision;
}

}  // namespace parlour::room
