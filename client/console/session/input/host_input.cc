#include "client/console/session/input/host_input.h"

#include <sstream>
#include <string>

#include "client/console/session/input/room_options.h"

namespace parlour::client {
namespace {

Result<Intent> ReadRemoval(const TypedLine& line, const v1::Room& room) {
  if (line.rest.empty()) return Refuse(reason::kSyntax, "Put a name after it, as in: remove Bob");
  auto request = RequestIn<v1::RemovePlayerRequest>(room);
  request.set_player(line.rest);
  return Intent(request);
}

Intent NewcomersIntent(const v1::Room& room, bool closed) {
  auto request = RequestIn<v1::UpdateRoomRequest>(room);
  request.set_closed_to_newcomers(closed);
  return request;
}

Result<Intent> ConfigIntent(const v1::Room& room, Result<v1::UpdateRoomRequest> request) {
  PARLOUR_TRY(request);
  request->set_room(room.id());
  return Intent(*std::move(request));
}

std::optional<v1::BotLevel> ReadBotLevel(const std::string& word) {
  if (word == "easy") return v1::BOT_LEVEL_EASY;
  if (word == "normal" || word == "medium") return v1::BOT_LEVEL_NORMAL;
  if (word == "hard") return v1::BOT_LEVEL_HARD;
  return std::nullopt;
}

// "bot", "bots 3 easy", "add a hard bot" or "two bots".
std::optional<Result<Intent>> ReadBots(const TypedLine& line, const v1::Room& room) {
  bool named = false;
  bool understood = true;
  std::optional<v1::BotLevel> level;
  std::optional<int> count;
  std::istringstream words(line.folded);
  for (std::string word; words >> word;) {
    if (word == "bot" || word == "bots") {
      named = true;
    } else if (!level && ReadBotLevel(word)) {
      level = ReadBotLevel(word);
    } else if (!count && ReadCount(word)) {
      count = ReadCount(word);
    } else if (word != "add" && word != "a" && word != "an") {
      understood = false;
    }
  }
  if (!named) return std::nullopt;
  if (understood) {
    return Intent(BotsRequest(room, level.value_or(v1::BOT_LEVEL_UNSPECIFIED), count.value_or(1)));
  }
  if (line.word != "bot" && line.word != "bots" && line.word != "add") return std::nullopt;
  return Refuse(reason::kSyntax, "A bot is easy, normal or hard. Add some as in: bot hard 2");
}

}  // namespace

std::optional<Result<Intent>> ReadHostCommand(const TypedLine& line, const v1::Room& room) {
  const std::string& typed = line.folded;
  // Unlike `end`, `next` can never end a round by mistake.
  if (typed == "end" || typed == "end round" ||
      (typed == "next" && room.phase() == v1::ROOM_PHASE_BETWEEN_ROUNDS))
    return Intent(RequestIn<v1::EndRoundRequest>(room));
  if (typed == "next" && room.phase() == v1::ROOM_PHASE_ROUND)
    return Refuse(reason::kWrongPhase, "The round has already begun.");
  if (line.word == "marks") {
    return Intent(SaveMarks{
        line.rest.empty() ? fmt::format("marks-{}-{}.csv",
                                        room.code().substr(0, room.code().find('/')), room.match())
                          : line.rest});
  }
  if (typed == "end match" || typed == "end game") {
    return Intent(RequestIn<v1::EndMatchRequest>(room));
  }
  if (typed == "pause") return Intent(RequestIn<v1::PauseMatchRequest>(room));
  if (typed == "resume" || typed == "unpause") {
    return Intent(RequestIn<v1::ResumeMatchRequest>(room));
  }
  if (typed == "close" || typed == "close room") return NewcomersIntent(room, true);
  if (typed == "open" || typed == "open room") return NewcomersIntent(room, false);
  if (line.word == "remove") return ReadRemoval(line, room);
  if (line.word == "game") return ConfigIntent(room, WithGame(room.config(), line.rest));
  if (line.word == "option" || line.word == "options") {
    return ConfigIntent(room, WithOptions(room.config(), line.rest));
  }
  return ReadBots(line, room);
}

Request BotsRequest(const v1::Room& room, v1::BotLevel level, int count) {
  auto request = RequestIn<v1::AddBotsRequest>(room);
  request.set_level(level);
  request.set_count(count);
  return request;
}

}  // namespace parlour::client
