#include "client/console/session/input/room_input.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "client/console/games/catalogue.h"
#include "client/console/session/input/host_input.h"
#include "client/console/session/input/order_input.h"
#include "client/console/session/input/typed_line.h"
#include "common/text/nearest.h"
#include "common/text/text.h"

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
  v1::SubmitMoveRequest request = MoveRequest(room);
  PARLOUR_TRY(UiOf(room.config()).ReadMove(line, room, request));
  return Intent(request);
}

// "go on", "go on without Bob", "rematch" or "no rematch".
std::optional<Intent> ReadPlayerCommand(const TypedLine& line, const v1::Room& room) {
  constexpr std::string_view kWithout = "go on without ";
  if (line.folded == "go on" || line.folded.starts_with(kWithout)) {
    auto request = RequestIn<v1::GoOnWithoutRequest>(room);
    request.set_player(line.folded.substr(std::min(kWithout.size(), line.folded.size())));
    return request;
  }
  if (line.folded != "rematch" && line.folded != "no rematch") return std::nullopt;
  auto request = RequestIn<v1::AskForRematchRequest>(room);
  request.set_withdraw(line.word == "no");
  return request;
}

// The command that the line's first word is nearly, but not quite.
std::optional<std::string> CommandMeant(const TypedLine& line, const v1::Room& room) {
  std::vector<std::string> known = {
      "start", "help",   "rules",   "who",      "scores",  "board",  "say",     "chat",
      "leave", "quit",   "exit",    "bot",      "pause",   "resume", "end",     "close",
      "open",  "game",   "options", "option",   "remove",  "pass",   "give up", "admit",
      "mute",  "unmute", "rename",  "handicap", "shuffle", "marks",  "rematch", "go on"};
  Append(known, UiOf(room.config()).CommandWords(room.config()));
  if (line.word == "end") return Nearest(line.folded, std::vector<std::string>{"end match"});
  if (line.IsPass() || std::ranges::count(known, line.word) > 0) return std::nullopt;
  if (const auto game = Nearest(line.word, GameNames())) return "game " + *game;
  const auto meant = Nearest(line.folded, known);
  return meant ? meant : Nearest(line.word, known);
}

}  // namespace

Result<Intent> ReadIntent(std::string_view typed, const v1::Room& room) {
  const TypedLine line(typed);
  if (line.text.empty() && room.kind() == v1::ROOM_KIND_TRAINING &&
      room.phase() == v1::ROOM_PHASE_BETWEEN_ROUNDS)
    return Intent(RequestIn<v1::EndRoundRequest>(room));
  for (const auto& [word, topic] : kTopicWords) {
    if (line.folded == word) return Intent(topic);
  }
  const GameUi& game = UiOf(room.config());
  if (auto command = game.ReadCommand(line, room)) return *std::move(command);
  if (line.folded == "leave") return Intent(Leave{});
  if (line.folded == "quit" || line.folded == "exit")
    return Intent(Leave{.keep_seat = game.IsPractice(room.config())});
  if (line.word == "alert" || line.word == "alerts") return ReadAlert(line, room);
  if (line.folded == "start") return Intent(StartRequest(room));
  if (auto command = ReadPlayerCommand(line, room)) return *std::move(command);
  if (auto command = ReadOrderCommand(line, room)) return std::move(*command);
  if (IsChat(typed)) return ReadChat(line, room);
  if (auto command = ReadHostCommand(line, room)) return std::move(*command);
  auto move = ReadMove(line, room);
  const bool idle =
      room.phase() == v1::ROOM_PHASE_LOBBY || room.phase() == v1::ROOM_PHASE_MATCH_OVER;
  if (const auto meant = !move || idle ? CommandMeant(line, room) : std::nullopt) {
    return Refuse(reason::kSyntax, "That is not a move or a command. Did you mean {meant}?",
                  "meant"_a = *meant);
  }
  return move;
}

bool MayBePartOfAnswer(std::string_view typed, const v1::Room& room) {
  const TypedLine line(typed);
  const auto intent = ReadIntent(typed, room);
  if (!intent || line.text.empty()) return true;
  const auto* request = std::get_if<Request>(&*intent);
  return request != nullptr && std::holds_alternative<v1::SubmitMoveRequest>(*request) &&
         line.HasDigits() && UiOf(room.config()).MayBePartOfMove(line, room);
}

Result<Intent> ReadIntentAfter(const std::string& secret_command, std::string_view typed,
                               const v1::Room& room) {
  const TypedLine line(typed);
  const bool argument = !secret_command.empty() && line.HasDigits() && line.word != secret_command;
  return argument ? ReadIntent(secret_command + " " + line.text, room) : ReadIntent(typed, room);
}

bool AwaitsSecret(const RoomState& state) {
  return !state.secret_command().empty() || UiOfRound(state.room()).AwaitsSecret(state.room());
}

bool IsSecret(std::string_view line, const RoomState& state) {
  const TypedLine typed(line);
  if (!typed.HasDigits() || IsChat(line)) return false;
  return AwaitsSecret(state) || UiOf(state.room().config()).HoldsSecret(typed);
}

bool IsChat(std::string_view line) {
  const std::string word = TypedLine(line).word;
  return word == "say" || word == "chat";
}

v1::SubmitMoveRequest MoveRequest(const v1::Room& room) {
  auto request = RequestIn<v1::SubmitMoveRequest>(room);
  request.set_round(room.round());
  return request;
}

Request StartRequest(const v1::Room& room) { return RequestIn<v1::StartMatchRequest>(room); }

Request AlertsRequest(const v1::Room& room, const v1::AlertDestination& destination) {
  v1::SetAlertsRequest request;
  request.set_room(room.id());
  *request.mutable_destination() = destination;
  return request;
}

std::optional<TextRange> RefusedRange(const Request& request, const v1::Room& room,
                                      const Failure& failure) {
  const auto* move = std::get_if<v1::SubmitMoveRequest>(&request);
  return move ? UiOf(room.config()).RefusedRange(*move, room, failure) : std::nullopt;
}

}  // namespace parlour::client
