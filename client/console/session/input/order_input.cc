#include "client/console/session/input/order_input.h"

#include <regex>

#include "common/text/text.h"

namespace parlour::client {
namespace {

std::optional<v1::RoomPolicy> ReadPolicy(const TypedLine& line) {
  const std::string value = Folded(line.rest);
  const bool on = value == "on";
  v1::RoomPolicy policy;
  if (line.word == "chat" && (value == "between" || value == "between rounds")) {
    policy.set_chat(v1::CHAT_MODE_BETWEEN_ROUNDS);
    return policy;
  }
  if (!on && value != "off") return std::nullopt;
  if (line.word == "chat") policy.set_chat(on ? v1::CHAT_MODE_ON : v1::CHAT_MODE_OFF);
  if (line.word == "approve") policy.set_approve_newcomers(on);
  if (line.word == "generated-names") policy.set_generated_names(on);
  if (line.word == "members-only") policy.set_members_only(on);
  return policy.ByteSizeLong() > 0 ? std::optional(policy) : std::nullopt;
}

// "Bob to Robert", or only "Bob" for a generated name.
void ReadRenaming(const std::string& typed, v1::ManagePlayerRequest& request) {
  static const std::regex kForm("(.+?) to (.+)", std::regex::icase);
  std::smatch parts;
  const bool named = std::regex_match(typed, parts, kForm);
  request.set_player(named ? parts.str(1) : typed);
  request.set_name(named ? parts.str(2) : "");
}

// "Bob red" or "Bob 1".
Result<> ReadTeam(const std::string& typed, const v1::Room& room,
                  v1::ManagePlayerRequest& request) {
  const auto space = typed.rfind(' ');
  const std::string word = Folded(typed.substr(space + 1));
  std::optional<int> number = ReadInt(word);
  for (const v1::Team& team : room.teams()) {
    if (Folded(team.name()) == word) number = team.number();
  }
  if (room.teams().empty())
    return Refuse(reason::kSyntax, "This room has no teams. First type: option teams 2");
  if (space == std::string::npos || !number)
    return Refuse(reason::kSyntax, "Put a name and a team after it, as in: team Bob red");
  request.set_player(typed.substr(0, space));
  request.set_team(*number);
  return Ok{};
}

// "Bob 3 attempts 30 seconds level 2", or "Bob off". A part that is left out stays as it was.
Result<> ReadHandicap(const std::string& typed, const v1::Room& room,
                      v1::ManagePlayerRequest& request) {
  static const std::regex kForm(
      R"((.+?)(?: (off|none)|(?: \+?(\d{1,6}) (?:attempts?|tries))?,?(?: \+?(\d{1,6}) ?(?:s|seconds?))?,?(?: level (\d{1,6}))?))",
      std::regex::icase);
  std::smatch parts;
  if (!std::regex_match(typed, parts, kForm) || parts.str(1) == typed)
    return Refuse(reason::kSyntax,
                  "Put a name and the help after it, as in: handicap Bob 3 attempts 30 seconds");
  request.set_player(parts.str(1));
  v1::Handicap& handicap = *request.mutable_handicap();
  for (const v1::Seat& seat : room.seats()) {
    if (!parts[2].matched && Folded(seat.player().name()) == Folded(request.player()))
      handicap = seat.handicap();
  }
  handicap.set_attempts(ReadInt(parts.str(3)).value_or(handicap.attempts()));
  handicap.set_seconds(ReadInt(parts.str(4)).value_or(handicap.seconds()));
  handicap.set_level(ReadInt(parts.str(5)).value_or(handicap.level()));
  return Ok{};
}

Result<Intent> ReadManaging(const TypedLine& line, const v1::Room& room) {
  constexpr std::size_t kLongestArguments = 200;  // std::regex recurses for each character.
  if (line.rest.size() > kLongestArguments) return NotUnderstood();
  if (line.rest.empty() && line.word != "admit")
    return Refuse(reason::kSyntax, "Put a name after it, as in: {word} Bob", "word"_a = line.word);
  v1::ManagePlayerRequest request;
  request.set_room(room.id());
  request.set_player(line.rest);
  if (line.word == "admit") request.set_admit(true);
  if (line.folded == "admit all") request.clear_player();
  if (line.word == "mute" || line.word == "unmute") request.set_muted(line.word == "mute");
  if (line.word == "rename") ReadRenaming(line.rest, request);
  if (line.word == "team") PARLOUR_TRY(ReadTeam(line.rest, room, request));
  if (line.word == "handicap") PARLOUR_TRY(ReadHandicap(line.rest, room, request));
  return Intent(request);
}

}  // namespace

std::optional<Result<Intent>> ReadOrderCommand(const TypedLine& line, const v1::Room& room) {
  v1::UpdateRoomRequest update;
  update.set_room(room.id());
  if (const auto policy = ReadPolicy(line)) {
    *update.mutable_policy() = *policy;
    return Intent(update);
  }
  if (line.folded == "shuffle" || line.folded == "shuffle teams") {
    update.set_shuffle_teams(true);
    return Intent(update);
  }
  for (const char* word : {"admit", "mute", "unmute", "rename", "team", "handicap"}) {
    if (line.word == word) return ReadManaging(line, room);
  }
  return std::nullopt;
}

}  // namespace parlour::client
