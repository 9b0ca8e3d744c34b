#include "client/console/session/wording/room_wording.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "common/text/text.h"

namespace parlour::client {
namespace {

std::string QuickMatchPrompt(const RoomState& state) {
  if (state.room().has_time_left_ms())
    return "The match starts in a moment. Others may still join.";
  return fmt::format("Waiting for another player. Type {}leave.",
                     state.hosting() ? "bot to play a bot instead, or " : "");
}

std::string LobbyPrompt(const RoomState& state) {
  const v1::Room& room = state.room();
  if (room.quick_match() && room.match() == 0) return QuickMatchPrompt(state);
  if (room.has_arrangement())
    return "The match starts when both players are here. One who does not come loses by walkover.";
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
  const auto is_asking = [&](const v1::Seat& seat) {
    return seat.wants_rematch() && state.IsMe(seat.player());
  };
  if (std::ranges::any_of(state.room().seats(), is_asking))
    return fmt::format("You have asked for a rematch. Wait for the others, or type no rematch{}.",
                       state.hosting() ? " or start" : "");
  if (!state.hosting()) {
    return fmt::format("Wait for {1} to start another match, or type {0}leave.",
                       state.seated() ? "rematch or " : "", state.room().host().name());
  }
  return fmt::format("Type start {}, game or options for a change, or leave.{}",
                     state.seated() ? "to play again" : "for another match",
                     state.room().in_charge() && (state.room().seats_size() > 2 || !state.seated())
                         ? " Type marks to save the mark sheet."
                         : "");
}

std::string PausedPrompt(const RoomState& state) {
  if (state.hosting()) return "The match is paused. Type resume to go on.";
  return fmt::format("The match is paused until {} resumes it.", state.room().host().name());
}

std::string GoOnPrompt(const v1::Room& room) {
  Lines names;
  for (const v1::Seat& seat : room.seats()) {
    if (seat.awaited() && seat.presence() == v1::PRESENCE_AWAY)
      names.push_back(seat.player().name());
  }
  return fmt::format("{} {} away. Wait, or type go on to stop waiting.", fmt::join(names, " and "),
                     names.size() == 1 ? "is" : "are");
}

std::string WaitingPrompt(const RoomState& state) {
  constexpr std::size_t kMostNamed = 3;
  const v1::Room& room = state.room();
  Lines names;
  for (const v1::Seat& seat : room.seats()) {
    if (seat.awaited() && !state.IsMe(seat.player())) names.push_back(seat.player().name());
  }
  const bool host_watches =
      std::ranges::count(room.spectators(), room.host().id(), &v1::Player::id) > 0;
  if (names.empty() && host_watches && !state.hosting() && !state.practising())
    names.push_back(room.host().name());
  const std::string whom = names.empty() || names.size() > kMostNamed
                               ? "the others"
                               : fmt::format("{}", fmt::join(names, " and "));
  return fmt::format("Waiting for {}.{}", whom,
                     state.hosting() && !state.seated() ? " Type end to end the round." : "");
}

std::string BetweenRoundsPrompt(const RoomState& state) {
  if (state.room().kind() == v1::ROOM_KIND_TRAINING) return "Press Enter for the next round.";
  if (state.room().config().wait_for_host()) {
    return state.hosting()
               ? "Type next when everyone is ready for the next round."
               : fmt::format("Waiting for {} to start the next round.", state.room().host().name());
  }
  return state.hosting() ? "The next round starts soon. Type next to skip the pause."
                         : "The next round starts soon.";
}

std::string PhasePrompt(const RoomState& state) {
  if (state.room().paused()) return PausedPrompt(state);
  switch (state.room().phase()) {
    case v1::ROOM_PHASE_LOBBY:
      return LobbyPrompt(state);
    case v1::ROOM_PHASE_ROUND: {
      if (state.room().may_go_on() && !state.awaited()) return GoOnPrompt(state.room());
      const std::string task = UiOf(state.room().config()).Prompt(state);
      return task.empty() ? WaitingPrompt(state) : task;
    }
    case v1::ROOM_PHASE_BETWEEN_ROUNDS:
      return BetweenRoundsPrompt(state);
    case v1::ROOM_PHASE_MATCH_OVER:
      return RematchPrompt(state);
    default:
      return "";
  }
}

std::vector<HelpEntry> OrderHelp(const v1::Room& room) {
  std::vector<HelpEntry> help = {
      {"mute NAME, unmute NAME", "stop somebody's chat, or allow it again"}};
  if (room.quick_match()) return help;
  help.insert(help.end(),
              {{"chat on|between|off", "allow chat always, between rounds or never"},
               {"rename NAME [to NEW]", "give somebody a new name, or a friendly one"},
               {"approve on|off", "let newcomers in one by one, with admit [NAME]"},
               {"admit NAME", "let in somebody who is waiting, or whom you removed"},
               {"generated-names on|off", "give newcomers friendly names"},
               {"handicap NAME HELP", "as in: handicap Bob 3 attempts 30 seconds level 2"},
               {"marks [FILE]", "save the last match's mark sheet"}});
  if (!room.group().empty())
    help.push_back({"members-only on|off", "let in only the group's members"});
  if (!room.teams().empty())
    help.push_back({"team NAME COLOUR, shuffle", "move somebody, or deal the teams again"});
  return help;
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
                                             : "end the whole match early"}};
  } else {
    help = {{"start", "start a match"},
            {"game NAME", "change to " + GameNamesInWords()},
            {"option NAME VALUE", "change an option, as in: option rounds 3"}};
  }
  help.insert(help.end(),
              {{"bot [LEVEL] [COUNT]", "add bots: easy, normal or hard"},
               {"remove NAME", "remove somebody from the room"},
               room.closed_to_newcomers() ? HelpEntry{"open room", "let newcomers in again"}
                                          : HelpEntry{"close", "let no newcomers in"}});
  return help;
}

}  // namespace

std::string PromptFor(const RoomState& state) {
  const auto& waiting = state.room().waiting();
  if (waiting.empty()) return PhasePrompt(state);
  return fmt::format("{0} wants to join{1}: type admit {0} or remove {0}. {2}", waiting[0].name(),
                     waiting.size() > 1 ? fmt::format(", and {} more", waiting.size() - 1) : "",
                     PhasePrompt(state));
}

std::string TeamOf(const v1::Seat& seat, const v1::Room& room) {
  const auto team = std::ranges::find(room.teams(), seat.team(), &v1::Team::number);
  return team == room.teams().end() ? "" : team->name();
}

std::string DescribeTeams(const v1::Room& room) {
  Lines totals;
  for (const v1::Team& team : room.teams())
    totals.push_back(fmt::format("{} {:g}", team.name(), team.points()));
  return totals.empty() ? "" : fmt::format("Teams: {}.", fmt::join(totals, ", "));
}

std::vector<HelpEntry> HelpFor(const RoomState& state) {
  const v1::RoomConfig& config = state.room().config();
  std::vector<HelpEntry> help;
  if (state.seated()) help = UiOf(config).MoveHelp(config);
  if (state.room().may_go_on())
    help.push_back({"go on [without NAME]", "stop waiting for who is away"});
  if (state.seated() && state.room().phase() == v1::ROOM_PHASE_MATCH_OVER)
    help.push_back({"rematch, no rematch", "ask for another match, or take that back"});
  if (state.hosting()) {
    std::ranges::move(HostHelp(state), std::back_inserter(help));
    std::ranges::move(OrderHelp(state.room()), std::back_inserter(help));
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
  // A person can take a bot's name, so even "Easy bot" needs a label.
  return fmt::format("{} ({})", player.name(),
                     Folded(player.name()).starts_with(bot) ? "bot" : bot);
}

std::string_view DescribePresence(v1::Presence presence) {
  if (presence == v1::PRESENCE_DISCONNECTED) return "disconnected";
  return presence == v1::PRESENCE_AWAY ? "away" : "";
}

}  // namespace parlour::client
