#include "server/room/describe.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

std::string DescribeRoundEnd(const v1::Event& event) {
  const auto& result = event.round_ended();
  std::vector<std::string> sentences;
  sentences.push_back(event.has_player() ? event.player().name() + " ended the round."
                                         : "The round is over.");
  if (const GameKind* game = FindGame(result.reveal_case())) {
    sentences.push_back(game->describe_reveal(result));
  }
  if (result.withheld()) sentences.emplace_back("The solution comes after the due time.");
  std::vector<std::string> scores;
  for (const auto& score : result.scores()) {
    scores.push_back(fmt::format("{} scores {}", score.player().name(), score.points()));
  }
  if (!result.void_cause().empty()) {
    sentences.push_back("It does not count. " + result.void_cause());
  } else {
    sentences.push_back(scores.empty() ? "Nobody scores."
                                       : fmt::format("{}.", fmt::join(scores, ", ")));
  }
  std::set<std::string> hinted;
  for (const auto& player : result.hinted()) hinted.insert(player.name());
  if (!hinted.empty())
    sentences.push_back(fmt::format("Hints were given to {}.", fmt::join(hinted, ", ")));
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string DescribeMatchStart(const v1::Event& event) {
  const std::string rounds = Counted(event.match_started().rounds(), "round");
  std::string text = event.has_player()
                         ? fmt::format("{} started a match of {}.", event.player().name(), rounds)
                         : fmt::format("A match of {} begins.", rounds);
  std::vector<std::string> absent;
  for (const v1::Player& player : event.match_started().absent()) absent.push_back(player.name());
  if (absent.empty()) return text;
  return fmt::format("{} It is not rated for those who are not here or said no: {}.", text,
                     fmt::join(absent, ", "));
}

std::string DescribeMatchEnd(const v1::Event& event) {
  const auto& result = event.match_ended();
  std::string over =
      event.has_player() ? event.player().name() + " ended the match." : "The match is over.";
  if (result.corrected()) over += " The organiser corrected its result.";
  for (const auto& player : result.forfeited()) over += fmt::format(" {} forfeits.", player.name());
  if (!result.teams().empty()) {
    std::vector<std::string> totals;
    for (const v1::Team& team : result.teams())
      totals.push_back(fmt::format("{} {:g}", team.name(), team.points()));
    over += fmt::format(" Teams: {}.", fmt::join(totals, ", "));
  }
  if (result.winners().empty()) return over;
  std::vector<std::string> names;
  for (const auto& winner : result.winners()) names.push_back(winner.name());
  if (result.corrected() && names.size() > 1) return over + " It is a draw.";
  if (result.corrected() || !result.forfeited().empty()) {
    return fmt::format("{} {} {}.", over, fmt::join(names, " and "),
                       names.size() == 1 ? "wins" : "win");
  }
  return fmt::format("{} {} {} with {}.", over, fmt::join(names, " and "),
                     names.size() == 1 ? "wins" : "tie",
                     Counted(result.scores(0).points(), "point"));
}

std::string DescribeChat(const v1::Event& event) {
  if (event.chat().text().empty()) return "";
  return fmt::format("{}{}: {}", event.chat().by_host() ? "[host] " : "", event.player().name(),
                     event.chat().text());
}

std::string DescribePolicy(const v1::RoomPolicy& policy) {
  std::string text = "Chat is on.";
  if (policy.chat() == v1::CHAT_MODE_OFF) text = "Chat is off.";
  if (policy.chat() == v1::CHAT_MODE_BETWEEN_ROUNDS) text = "Chat is open between rounds.";
  if (policy.has_members_only())
    text += policy.members_only() ? " Only members may join." : " Guests may join.";
  if (policy.approve_newcomers()) text += " The host lets newcomers in one by one.";
  if (policy.generated_names()) text += " Newcomers are given names.";
  return text;
}

std::string DescribeHandicap(const std::string& name, const v1::Handicap& handicap) {
  std::vector<std::string> extras;
  if (handicap.attempts() > 0) extras.push_back(Counted(handicap.attempts(), "more attempt"));
  if (handicap.seconds() > 0) extras.push_back(Counted(handicap.seconds(), "more second"));
  std::vector<std::string> parts;
  if (!extras.empty()) parts.push_back(fmt::format("{} in each round", fmt::join(extras, " and ")));
  if (handicap.level() > 0)
    parts.push_back(fmt::format("level {} in Countdown where everyone scores", handicap.level()));
  if (parts.empty()) return name + " has no handicap.";
  return fmt::format("{} gets {}.", name, fmt::join(parts, ", and "));
}

// The events by which the host keeps order.
std::string DescribeOrder(const v1::Event& event) {
  const std::string& name = event.player().name();
  switch (event.kind_case()) {
    case v1::Event::kRenamed:
      return event.renamed().forgotten() ? "A player's name and chat have been erased."
                                         : fmt::format("A player is now called {}.", name);
    case v1::Event::kNotice:
      return "Notice from the server's owner: " + event.notice().text();
    case v1::Event::kMuted:
      return name + (event.muted().muted() ? " is muted." : " may chat again.");
    case v1::Event::kAskedToJoin:
      return "Somebody is waiting to be let in.";
    case v1::Event::kAdmitted:
      return "The host let somebody in.";
    case v1::Event::kPolicyChanged:
      return DescribePolicy(event.policy_changed().policy());
    case v1::Event::kTeamSet:
      return fmt::format("{} is in the {} team.", name, TeamName(event.team_set().team()));
    case v1::Event::kHandicapSet:
      return DescribeHandicap(name, event.handicap_set());
    default:
      return "";
  }
}

std::string DescribeJoining(const v1::Event& event) {
  const std::string& name = event.player().name();
  if (event.joined().spectator()) return name + " is watching.";
  if (event.joined().role() != v1::GROUP_ROLE_GUEST) return name + " joined.";
  return name + " joined as a guest, whose points do not count for the group's table.";
}

std::string_view DescribeRole(v1::GroupRole role) {
  if (role == v1::GROUP_ROLE_ORGANISER) return "is an organiser of the group";
  return role == v1::GROUP_ROLE_MEMBER ? "is a member of the group" : "is no longer in the group";
}

std::string_view DescribePresence(v1::Presence presence) {
  if (presence == v1::PRESENCE_HERE) return "is back";
  return presence == v1::PRESENCE_AWAY ? "is away" : "lost the connection";
}

}  // namespace

std::string Describe(const v1::Event& event) {
  if (const GameKind* game = FindGame(event.kind_case())) return game->describe_event(event);
  const std::string& name = event.player().name();
  switch (event.kind_case()) {
    case v1::Event::kRoomCreated:
      return fmt::format("{} opened room {}.", name, event.room_created().code());
    case v1::Event::kRoomClosed:
      return "The room has closed. " + event.room_closed().cause();
    case v1::Event::kJoined:
      return DescribeJoining(event);
    case v1::Event::kRoleChanged:
      return fmt::format("{} {}.", name, DescribeRole(event.role_changed().role()));
    case v1::Event::kLeft:
      return name + " left.";
    case v1::Event::kRemoved:
      return event.removed().hidden() ? "The host removed a player."
                                      : name + " was removed by the host.";
    case v1::Event::kPresenceChanged:
      return fmt::format("{} {}.", name, DescribePresence(event.presence_changed().presence()));
    case v1::Event::kHostChanged:
      return name + " is now the host.";
    case v1::Event::kAlertsSet:
      return fmt::format("{} turned alerts {}.", name, event.alerts_set().enabled() ? "on" : "off");
    case v1::Event::kChat:
      return DescribeChat(event);
    case v1::Event::kMatchStarted:
      return DescribeMatchStart(event);
    case v1::Event::kConfigChanged:
      return fmt::format("{} changed the options. The next game is {}.", name,
                         FindGame(event.config_changed().config().game_case())->name);
    case v1::Event::kDoorChanged:
      return fmt::format("{} {} the room to newcomers.", name,
                         event.door_changed().closed_to_newcomers() ? "closed" : "opened");
    case v1::Event::kPaused:
      return event.has_player() ? name + " paused the match." : "The clock has stopped.";
    case v1::Event::kWentOnWithout:
      return fmt::format("The game goes on without {}.", name);
    case v1::Event::kRematchAsked:
      return name + (event.rematch_asked().withdrawn() ? " does not want a rematch."
                                                       : " asks for a rematch.");
    case v1::Event::kResumed:
      return event.has_player() ? name + " resumed the match."
                                : "The pause is over, and the match goes on.";
    case v1::Event::kRoundStarted:
      return fmt::format("Round {} of {}.", event.round_started().match_round(),
                         event.round_started().match_rounds());
    case v1::Event::kRoundEnded:
      return DescribeRoundEnd(event);
    case v1::Event::kMatchEnded:
      return DescribeMatchEnd(event);
    default:
      return DescribeOrder(event);
  }
}

}  // namespace parlour::room
