#include "client/console/plain/room_lines.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "client/console/games/catalogue.h"
#include "client/console/session/input/room_options.h"
#include "client/console/session/wording/match_wording.h"
#include "client/console/session/wording/room_wording.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

Lines PlayerLines(const RoomState& state) {
  const v1::Room& room = state.room();
  const auto label = [&](const v1::Player& player) {
    return fmt::format("{}{}{}", MarkedName(player), state.IsMe(player) ? " (you)" : "",
                       player.id() == room.host().id() ? " (host)" : "");
  };
  std::vector<Lines> rows;
  for (const v1::Seat& seat : room.seats()) {
    rows.push_back({label(seat.player()), room.match() > 0 ? Counted(seat.score(), "point") : "",
                    std::string(DescribePresence(seat.presence()))});
    if (seat.team() != 0) rows.back().insert(rows.back().begin() + 1, TeamOf(seat, room));
    if (seat.wins() > 0) rows.back().push_back(Counted(seat.wins(), "win"));
    if (seat.handicap().level() > 0)
      rows.back().push_back(fmt::format("level {} where everyone scores", seat.handicap().level()));
    if (seat.handicap().attempts() > 0 || seat.handicap().seconds() > 0)
      rows.back().push_back(fmt::format("+{} attempts, +{} s", seat.handicap().attempts(),
                                        seat.handicap().seconds()));
  }
  for (const v1::Player& spectator : room.spectators()) {
    rows.push_back({label(spectator), "watching"});
  }
  for (const v1::Player& player : room.waiting())
    rows.push_back({player.name(), "waiting to be let in"});
  Lines lines = {fmt::format("In room {}{}:", room.code(),
                             room.closed_to_newcomers() ? ", which is closed to newcomers" : "")};
  Append(lines, Tabulated(rows));
  if (!room.teams().empty()) lines.push_back(DescribeTeams(room));
  return lines;
}

Lines BoardLines(const RoomState& state) { return UiOfRound(state.room()).BoardLines(state); }

Lines HelpLines(const RoomState& state) {
  std::vector<Lines> rows;
  for (const HelpEntry& entry : HelpFor(state)) rows.push_back({entry.typed, entry.effect});
  Lines lines = {"You can type:"};
  Append(lines, Tabulated(rows));
  return lines;
}

Lines RulesLines(const v1::RoomConfig& config) {
  Lines lines = {""};
  for (const std::string& paragraph : UiOf(config).RuleParagraphs(config)) {
    Append(lines, {paragraph, ""});
  }
  return lines;
}

Lines OptionLines(const RoomState& state) {
  const v1::RoomConfig& config = state.room().config();
  std::vector<Lines> rows;
  for (const RoomOption& option : OptionsOf(config)) {
    rows.push_back({option.name, option.value, option.choices});
  }
  Lines lines = {UiOf(config).Summary(config) + ":"};
  Append(lines, Tabulated(rows));
  if (state.hosting()) lines.emplace_back("Change one between matches, as in: option rounds 3");
  return lines;
}

Lines FairPlayLines(const RoomState& state, int round) {
  const RoundAudit* audit = state.audit().Round(round);
  if (audit == nullptr) return {};
  Lines lines;
  if (const auto& verdict = audit->verdict();
      verdict && IsWorthTelling(*verdict, state.room().config()))
    lines.push_back(DescribeVerdict(*verdict));
  const std::string offer = UiOf(state.room().config()).ReviewOffer(state);
  if (audit == state.audit().RoundToReview() && !offer.empty()) lines.push_back(offer);
  return lines;
}

Lines AlertLines(const v1::AlertDestination& where) {
  if (where.has_phone()) return {fmt::format("They go to the phone {}.", where.phone())};
  if (where.has_topic()) return {fmt::format("They go to the topic {}.", where.topic())};
  return {};
}

Lines FinalScoreLines(const v1::MatchResult& result) {
  std::vector<Lines> rows;
  for (const v1::Score& score : result.scores()) {
    rows.push_back({MarkedName(score.player()), Counted(score.points(), "point")});
  }
  return Tabulated(rows);
}

std::string StandingsLine(const v1::Room& room) {
  Lines scores;
  for (const v1::Seat& seat : room.seats()) {
    scores.push_back(fmt::format("{} {}", seat.player().name(), seat.score()));
  }
  return fmt::format("Scores so far: {}.", fmt::join(scores, ", "));
}

// Whether the view's totals are those after this round, with more of the match to come.
bool ShowsStandingsAfter(const v1::Room& room, int round) {
  if (room.phase() == v1::ROOM_PHASE_BETWEEN_ROUNDS) return room.round() == round;
  return room.phase() == v1::ROOM_PHASE_ROUND && room.round() == round + 1 &&
         room.match_round() > 1;
}

}  // namespace

Lines WelcomeLines(const RoomState& state, const Lines& invitation, bool returning) {
  const v1::Room& room = state.room();
  Lines lines = {
      fmt::format("Room {}: {}.", room.code(), UiOf(room.config()).Summary(room.config()))};
  Append(lines, invitation);
  if (returning) lines.emplace_back("You are back in your seat.");
  if (returning || room.seats_size() + room.spectators_size() > 1) {
    Append(lines, PlayerLines(state));
  }
  const Lines missed = UiOf(room.round_result().reveal_case()).RevealDetails(room.round_result());
  if (returning && !missed.empty()) {
    lines.emplace_back("The last round:");
    Append(lines, missed);
  }
  if (returning && room.has_match_result()) {
    lines.emplace_back("The match is over.");
    Append(lines, FinalScoreLines(room.match_result()));
  }
  lines.emplace_back("Type rules to learn the game, or help to see what you can type.");
  if (state.practising()) {
    Append(lines, BoardLines(state));
  } else if (state.in_round()) {
    // A room that the server arranged starts as its last player arrives.
    const bool late = state.seated() && !returning && !room.has_arrangement() && !state.awaited();
    lines.push_back(fmt::format("Round {} of {} is in play.{}", room.match_round(),
                                room.match_rounds(), late ? " You play from the next round." : ""));
    Append(lines, BoardLines(state));
  }
  return lines;
}

Lines PublicEventLines(const v1::Event& event) {
  Lines lines;
  if (event.has_round_started() || event.has_match_ended()) lines.emplace_back();
  if (!event.text().empty()) lines.push_back(event.text());
  Append(lines, UiOf(event.kind_case()).EventDetails(event));
  Append(lines, UiOf(event.round_ended().reveal_case()).RevealDetails(event.round_ended()));
  if (event.has_match_ended()) Append(lines, FinalScoreLines(event.match_ended()));
  if (event.has_config_changed()) {
    const v1::RoomConfig& config = event.config_changed().config();
    lines.push_back(UiOf(config).Summary(config) + ".");
  }
  return lines;
}

Lines EventLines(const v1::Event& event, const RoomState& state) {
  Lines lines = PublicEventLines(event);
  Append(lines, UiOf(event.kind_case()).LiveDetails(event, state));
  Append(lines, UiOf(event.round_ended().reveal_case()).LiveDetails(event, state));
  if (const std::string series = DescribeSeries(state.room());
      event.has_match_ended() && event.match_ended().match() == state.room().match() &&
      !series.empty())
    lines.push_back(series);
  if (event.has_alerts_set()) Append(lines, AlertLines(event.alerts_set().destination()));
  if (event.has_round_ended()) {
    Append(lines, FairPlayLines(state, event.round_ended().round()));
    if (ShowsStandingsAfter(state.room(), event.round_ended().round())) {
      lines.push_back(StandingsLine(state.room()));
      if (!state.room().teams().empty()) lines.push_back(DescribeTeams(state.room()));
    }
  }
  return lines;
}

Lines TopicLines(Topic topic, const RoomState& state) {
  switch (topic) {
    case Topic::kHelp:
      return HelpLines(state);
    case Topic::kRules:
      return RulesLines(state.room().config());
    case Topic::kPlayers:
      return PlayerLines(state);
    case Topic::kBoard:
      return BoardLines(state);
    case Topic::kReview:
      return UiOf(state.room().config()).ReviewLines(state);
    case Topic::kOptions:
      return OptionLines(state);
    case Topic::kNothing:
      break;
  }
  return {};
}

}  // namespace parlour::client
