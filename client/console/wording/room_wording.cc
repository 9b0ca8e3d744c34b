#include "client/console/wording/room_wording.h"

#include <fmt/core.h>

namespace parlour::client {
namespace {

std::string LobbyPrompt(const RoomState& state) {
  if (!state.hosting()) return fmt::format("Waiting for {} to start.", state.room().host().name());
  const int players = state.room().seats_size();
  if (players == 1) return "Wait for the others, or type start to play alone.";
  return fmt::format("{} players are here. Type start when everyone is.", players);
}

std::string RematchPrompt(const RoomState& state) {
  if (state.hosting()) return "Type start to play again, or leave.";
  return fmt::format("Wait for {} to start another match, or type leave.",
                     state.room().host().name());
}

}  // namespace

std::string PromptFor(const RoomState& state) {
  switch (state.room().phase()) {
    case v1::ROOM_PHASE_LOBBY:
      return LobbyPrompt(state);
    case v1::ROOM_PHASE_ROUND:
      return WordingOf(state.room().config()).prompt(state);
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
  if (state.seated()) help = WordingOf(config).moves(config);
  if (state.hosting()) {
    help.push_back({"start", "start a match"});
    help.push_back({"end", "end the round as it stands, or the pause after it"});
    help.push_back({"remove NAME", "put somebody out of the room for good"});
  }
  help.insert(help.end(), {{"board", "show the round so far"},
                           {"who", "show the players and their scores"},
                           {"say TEXT", "chat with the room"},
                           {"rules", "show how this game is played"},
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

std::string_view DescribePresence(v1::Presence presence) {
  if (presence == v1::PRESENCE_DISCONNECTED) return "disconnected";
  return presence == v1::PRESENCE_AWAY ? "away" : "";
}

}  // namespace parlour::client
