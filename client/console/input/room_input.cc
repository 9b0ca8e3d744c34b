#include "client/console/input/room_input.h"

#include <array>
#include <string>
#include <utility>
#include <variant>

#include "client/console/input/game_input.h"
#include "client/console/input/typed_line.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

constexpr auto kTopicWords = std::to_array<std::pair<std::string_view, Topic>>({
    {"", Topic::kNothing},
    {"help", Topic::kHelp},
    {"?", Topic::kHelp},
    {"rules", Topic::kRules},
    {"who", Topic::kPlayers},
    {"scores", Topic::kPlayers},
    {"score", Topic::kPlayers},
    {"board", Topic::kBoard},
    {"review", Topic::kReview},
});

Request EndRequest(const v1::Room& room) {
  v1::EndRoundRequest request;
  request.set_room(room.id());
  // Naming the round keeps a late `end` from ending the next one. A pause has no round in play.
  if (room.phase() == v1::ROOM_PHASE_ROUND) request.set_round(room.round());
  return request;
}

Result<Intent> ReadChat(const TypedLine& line, const v1::Room& room) {
  if (line.rest.empty()) {
    return Refuse(reason::kSyntax, "Put your message after it, as in: say good luck");
  }
  v1::SendChatRequest request;
  request.set_room(room.id());
  request.set_text(line.rest);
  return Intent(request);
}

Result<Intent> ReadRemoval(const TypedLine& line, const v1::Room& room) {
  if (line.rest.empty()) return Refuse(reason::kSyntax, "Put a name after it, as in: remove Bob");
  v1::RemovePlayerRequest request;
  request.set_room(room.id());
  request.set_player(line.rest);
  return Intent(request);
}

Result<Intent> ReadAlert(const TypedLine& line, const v1::Room& room) {
  if (line.rest.empty()) {
    return Refuse(reason::kSyntax,
                  "Put a phone number, a topic or off after it, as in: alert +44 7700 900123");
  }
  const std::string where = Folded(line.rest);
  v1::AlertDestination destination;
  if (where.starts_with('+') || where.find_first_not_of("0123456789 +-.()") == std::string::npos) {
    destination.set_phone(line.rest);
  } else if (where != "off") {
    destination.set_topic(line.rest);
  }
  return Intent(AlertsRequest(room, destination));
}

Result<Intent> ReadMove(const TypedLine& line, const v1::Room& room) {
  v1::SubmitMoveRequest request;
  request.set_room(room.id());
  request.set_round(room.round());
  const auto fill = [&request](auto* field, const auto& move) -> Result<Intent> {
    PARLOUR_TRY(move);
    *field = *move;
    return Intent(request);
  };
  switch (room.config().game_case()) {
    case v1::RoomConfig::kLock:
      return fill(request.mutable_lock(), ReadLockMove(line, room));
    case v1::RoomConfig::kNumber:
      return fill(request.mutable_number(), ReadNumberMove(line, room));
    case v1::RoomConfig::kCountdown:
      return fill(request.mutable_countdown(), ReadCountdownMove(line, room));
    default:
      return Refuse(reason::kWrongGame, "Playing this game needs a newer parlour.");
  }
}

}  // namespace

Result<Intent> ReadIntent(std::string_view typed, const v1::Room& room) {
  const TypedLine line(typed);
  for (const auto& [word, topic] : kTopicWords) {
    if (line.folded == word) return Intent(topic);
  }
  const bool practice = room.config().lock().practice();
  if (line.folded == "leave") return Intent(Leave{});
  if (line.folded == "quit" || line.folded == "exit") return Intent(Leave{.keep_seat = practice});
  if (line.folded == "set" && practice) return Intent(SetLock{});
  if (line.word == "alert" || line.word == "alerts") return ReadAlert(line, room);
  if (line.folded == "start") return Intent(StartRequest(room));
  if (line.folded == "end") return Intent(EndRequest(room));
  if (line.word == "say" || line.word == "chat") return ReadChat(line, room);
  if (line.word == "remove") return ReadRemoval(line, room);
  return ReadMove(line, room);
}

Result<Intent> ReadIntentWhileSetting(std::string_view typed, const v1::Room& room) {
  const TypedLine line(typed);
  if (!line.HasFigures() || line.word == "set") return ReadIntent(typed, room);
  return ReadIntent("set " + line.text, room);
}

bool AwaitsSecret(const RoomState& state) {
  const v1::Room& room = state.room();
  return state.setting_lock() || room.lock().task() == v1::LOCK_TASK_CHOOSE ||
         room.number().task() == v1::NUMBER_TASK_CHOOSE;
}

Request StartRequest(const v1::Room& room) {
  v1::StartMatchRequest request;
  request.set_room(room.id());
  return request;
}

Request AlertsRequest(const v1::Room& room, const v1::AlertDestination& destination) {
  v1::SetAlertsRequest request;
  request.set_room(room.id());
  *request.mutable_destination() = destination;
  return request;
}

std::optional<Place> PlaceRefused(const Request& request, const v1::Room& room,
                                  const Failure& failure) {
  const auto* move = std::get_if<v1::SubmitMoveRequest>(&request);
  return move ? PlaceRefused(move->countdown(), room, failure) : std::nullopt;
}

}  // namespace parlour::client
