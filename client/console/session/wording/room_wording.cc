#include "client/console/session/wording/room_wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "common/base/text.h"

namespace parlour::client {
namespace {

std::string QuickMatchPrompt(const RoomState& state) {
  if (state.room().seats_size() > 1) return "The match starts in a moment. Others may still join.";
  return fmt::format("Waiting for another player. Type {}leave.",
                     state.hosting() ? "bot to play a bot instead, or " : "");
}

std::string LobbyPrompt(const RoomState& state) {
  const v1::Room& room = state.room();
  if (room.quick_match() && room.match() == 0) return QuickMatchPrompt(state);
  if (!state.hosting()) return fmt::format("Waiting for {} to start.", room.host().name());
  const int players = room.seats_size();
  if (players == 0) return "You run this room without a seat. Wait for players, or type bot.";
  if (players == 1 && state.seated()) {
    return room.closed_to_newcomers()
               ? "Type open to let others in, bot for an opponent, or start to play alone."
               : "Wait for the others, or type bot for an opponent, or start to play alone.";
  }
  return fmt::format("{} {} here. Type start when everyone is.", Counted(players, "player"),
                     players == 1 ? "is" : "are");
}

std::string RematchPrompt(const RoomState& state) {
  if (!state.hosting()) {
    return fmt::format("Wait for {} to start another match, or type leave.",
                       state.room().host().name());
  }
  return fmt::format("Type start {}, game or options for a change, or leave.",
                     state.seated() ? "to play again" : "for another match");
}

std::string PausedPrompt(const RoomState& state) {
  if (state.hosting()) return "The match is paused. Type resume to go on.";
  return fmt::format("The match is paused until {} resumes it.", state.room().host().name());
}

// Lists only the commands that would work now.
std::vector<HelpEntry> HostHelp(const RoomState& state) {
  const v1::Room& room = state.room();
  std::vector<HelpEntry> help;
  if (state.in_match()) {
    help = {room.paused() ? HelpEntry{"resume", "go on with the match"}
                          : HelpEntry{"pause", "stop the clocks and the moves"},
            {"end", room.quick_match() ? "end the round, which forfeits a rated match"
                                       : "end the round as it stands, or the pause after it"},
            {"end match", room.quick_match() ? "end the match, which forfeits a rated one"
                                             : "end the whole match, unrated"}};
  } else {
    help = {{"start", "start a match"},
            {"game NAME", "change to " + GameNamesInWords()},
            {"option NAME VALUE", "change an option, as in: option rounds 3"}};
  }
  help.insert(help.end(),
              {{"bot [LEVEL] [COUNT]", "add bots: easy, normal or hard"},
               {"remove NAME", "remove somebody from the room for good"},
               room.closed_to_newcomers() ? HelpEntry{"open room", "let newcomers in again"}
                                          : HelpEntry{"close", "let no newcomers in"}});
  return help;
}

}  // namespace

std::string PromptFor(const RoomState& state) {
  if (state.room().paused()) return PausedPrompt(state);
  switch (state.room().phase()) {
    case v1::ROOM_PHASE_LOBBY:
      return LobbyPrompt(state);
    case v1::ROOM_PHASE_ROUND:
      return UiOf(state.room().config()).Prompt(state);
    case v1::ROOM_PHASE_BETWEEN_ROUNDS:
      return state.hosting() ? "The next round starts soon. Type end to skip the pause."
                             : "The next round starts soon.";
    case v1::ROOM_PHASE_MATCH_OVER:
      return RematchPrompt(state);
    default:
      return "";
  }
}

std::vector<HelpEntry> HelpFor(const RoomState& state) {
  const v1::RoomConfig& config = state.room().config();
  std::vector<HelpEntry> help;
  if (state.seated()) help = UiOf(config).MoveHelp(config);
  if (state.hosting()) {
    std::ranges::move(HostHelp(state), std::back_inserter(help));
  }
  help.insert(help.end(), {{"board", "show the round so far"},
                           {"who", "show the players and their scores"},
                           {"say TEXT", "chat with the room"},
                           {"rules", "show how this game is played"},
                           {"options", "show the options of the game"},
                           {"leave", "give up your place in the room"}});
  return help;
}

std::string_view DescribePhase(v1::RoomPhase phase) {
  switch (phase) {
    case v1::ROOM_PHASE_LOBBY:
      return "waiting";
    case v1::ROOM_PHASE_MATCH_OVER:
      return "finished";
    case v1::ROOM_PHASE_CLOSED:
      return "closed";
    default:
      return "playing";
  }
}

std::string_view DescribeBot(const v1::Player& player) {
  switch (player.bot_level()) {
    case v1::BOT_LEVEL_UNSPECIFIED:
      return "";
    case v1::BOT_LEVEL_EASY:
      return "easy bot";
    case v1::BOT_LEVEL_NORMAL:
      return "normal bot";
    case v1::BOT_LEVEL_HARD:
      return "hard bot";
    default:
      return "bot";
  }
}

std::string MarkedName(const v1::Player& player) {
  const std::string_view bot = DescribeBot(player);
  if (bot.empty()) return player.name();
  // A person can take a bot's name, so even "Easy bot" needs a mark.
  return fmt::format("{} ({})", player.name(),
                     Folded(player.name()).starts_with(bot) ? "bot" : bot);
}

std::string_view DescribePresence(v1::Presence presence) {
  if (presence == v1::PRESENCE_DISCONNECTED) return "disconnected";
  return presence == v1::PRESENCE_AWAY ? "away" : "";
}

}  // namespace parlour::client
