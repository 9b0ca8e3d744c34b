#include "client/console/session/input/room_input.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "client/console/session/input/game_input.h"
#include "client/console/session/input/host_input.h"
#include "client/console/session/input/room_options.h"
#include "client/console/session/input/typed_line.h"
#include "common/base/nearest.h"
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
    {"options", Topic::kOptions},
    {"option", Topic::kOptions},
});

Result<Intent> ReadChat(const TypedLine& line, const v1::Room& room) {
  if (line.rest.empty()) {
    return Refuse(reason::kSyntax, "Put your message after it, as in: say good luck");
  }
  v1::SendChatRequest request;
  request.set_room(room.id());
  request.set_text(line.rest);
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

// The command that the line's first word is nearly, but not quite.
std::optional<std::string> CommandMeant(const TypedLine& line, const v1::Room& room) {
  std::vector<std::string> known = {"start",   "help",   "rules",  "who",   "scores", "board",
                                    "say",     "chat",   "leave",  "quit",  "exit",   "bot",
                                    "pause",   "resume", "end",    "close", "open",   "game",
                                    "options", "option", "remove", "pass",  "give up"};
  if (room.config().has_lock()) {
    known.insert(known.end(), {"try", "clear", "enter", "allow", "refuse", "review", "alert"});
  }
  if (room.config().lock().practice()) known.insert(known.end(), {"new", "set"});
  known.emplace_back(room.config().has_countdown() ? "declare" : "guess");
  if (line.word == "end") return Nearest(line.folded, std::vector<std::string>{"end match"});
  if (line.IsPass() || std::ranges::count(known, line.word) > 0) return std::nullopt;
  if (const auto game = Nearest(line.word, GameNames())) return "game " + *game;
  const auto meant = Nearest(line.folded, known);
  return meant ? meant : Nearest(line.word, known);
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
  if (line.word == "say" || line.word == "chat") return ReadChat(line, room);
  if (auto command = ReadHostCommand(line, room)) return std::move(*command);
  auto move = ReadMove(line, room);
  const bool idle =
      room.phase() == v1::ROOM_PHASE_LOBBY || room.phase() == v1::ROOM_PHASE_MATCH_OVER;
  if (const auto meant = !move || idle ? CommandMeant(line, room) : std::nullopt) {
    return Refuse(reason::kSyntax, "That is not a move or a command. Did you mean {}?", *meant);
  }
  return move;
}

bool MayBePartOfAnswer(std::string_view typed, const v1::Room& room) {
  const TypedLine line(typed);
  const auto intent = ReadIntent(typed, room);
  if (!intent || line.text.empty()) return true;
  const auto* request = std::get_if<Request>(&*intent);
  return request != nullptr && std::holds_alternative<v1::SubmitMoveRequest>(*request) &&
         line.HasFigures() && line.word != "enter" && line.word != "allow" &&
         !room.config().lock().keypad_only();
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

std::optional<TextRange> RefusedRange(const Request& request, const v1::Room& room,
                                      const Failure& failure) {
  const auto* move = std::get_if<v1::SubmitMoveRequest>(&request);
  return move ? RefusedRange(move->countdown(), room, failure) : std::nullopt;
}

}  // namespace parlour::client
