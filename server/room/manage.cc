#include "server/room/manage.h"

#include <fmt/ranges.h>

#include "common/options/tables.h"
#include "common/text/text.h"
#include "server/room/checks.h"
#include "server/room/languages.h"
#include "server/room/naming.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

constexpr int kMostExtraAttempts = 100;
constexpr int kMostExtraSeconds = 3'600;

Refusal NobodyCalled(const std::string& id_or_name) {
  return Refuse(reason::kPlayerNotFound, "Nobody in this room is called {player}.",
                "player"_a = Excerpt(id_or_name));
}

Result<> CheckMayManage(const State& state) {
  if (state.rules().hosting != Hosting::kFirstComer) return Ok{};
  return Refuse(reason::kNotHost,
                "In a quick match the host cannot do that, being only whoever came first.");
}

const v1::Player* MemberOrDepartedCalled(const State& state, const std::string& id_or_name) {
  const v1::Player* member = state.MemberCalled(id_or_name);
  return member != nullptr ? member : FindCalled(state.door.departed, id_or_name);
}

// Their name is left out until they join, since the room may give them another.
Record AdmitRecord(const v1::Player& player) {
  Record record = RecordBy(Unnamed(player.id()));
  record.mutable_event()->mutable_admitted();
  return record;
}

Result<Decision> Admit(const State& state, const std::string& id_or_name) {
  Decision decision;
  if (id_or_name.empty()) {
    std::ranges::transform(state.door.waiting, std::back_inserter(decision.records), AdmitRecord);
    return decision;
  }
  if (const v1::Player* waiting = FindCalled(state.door.waiting, id_or_name))
    return Decision{.records = Only(AdmitRecord(*waiting))};
  const PlayerList removed = state.Removed();
  const v1::Player* player = FindCalled(removed, id_or_name);
  if (player == nullptr) {
    return Refuse(reason::kPlayerNotFound,
                  "Nobody called {player} is waiting to be let in, or has been removed.",
                  "player"_a = Excerpt(id_or_name));
  }
  decision.records.push_back(AdmitRecord(*player));
  if (const Removal& removal = state.door.removed.at(player->id()); removal.had_joined)
    decision.records.push_back(RenameRecord(*player, removal.name));
  return decision;
}

Result<Record> GiveName(const State& state, v1::Player player, const std::string& typed,
                        Random& random) {
  if (IsBot(player))
    return Refuse(reason::kBadRequest, "A bot keeps its name, so that all can tell it is one.");
  const auto name = typed.empty() ? GeneratedName(state, random) : CleanName(typed);
  PARLOUR_TRY(name);
  // Beside a generated name the old name is kept, so that the host can tell who the player is.
  const RoomName old = state.NameOf(player);
  const std::string real = old.real.empty() && typed.empty() ? old.name : old.real;
  player.set_name(*name);
  PARLOUR_TRY(CheckNameIsFree(state, player));
  return RenameRecord(player, {.name = *name, .given = true, .real = real});
}

Result<Record> MoveToTeam(const State& state, const v1::Player& player, int team) {
  if (state.config.teams() == 0)
    return Refuse(reason::kBadRequest, "This room has no teams. Set the option teams first.");
  if (team < 1 || team > state.config.teams())
    return Refuse(reason::kBadRequest, "The teams are numbered from 1 to {teams}.",
                  "teams"_a = state.config.teams());
  return TeamRecord(player, team);
}

Result<Record> GiveHandicap(const v1::Player& player, const v1::Handicap& handicap) {
  if (handicap.attempts() < 0 || handicap.attempts() > kMostExtraAttempts ||
      handicap.seconds() < 0 || handicap.seconds() > kMostExtraSeconds) {
    return Refuse(
        reason::kBadRequest,
        "A handicap is 0 to {most_attempts} more attempts, and 0 to {most_seconds} more seconds.",
        "most_attempts"_a = kMostExtraAttempts, "most_seconds"_a = kMostExtraSeconds);
  }
  if (handicap.level() < 0 || handicap.level() > options::kMostLevel) {
    return Refuse(reason::kBadRequest, "The level is from 1 to {most}, not {level}.",
                  "most"_a = options::kMostLevel, "level"_a = handicap.level());
  }
  Record record = RecordBy(player);
  auto& set = *record.mutable_event()->mutable_handicap_set();
  set.set_attempts(handicap.attempts());
  set.set_seconds(handicap.seconds());
  set.set_level(handicap.level());
  return record;
}

Result<Record> ChangeMember(const State& state, const v1::Player& player,
                            const v1::ManagePlayerRequest& request, Random& random) {
  if (request.has_muted()) {
    if (state.MayHost(player.id())) return Refuse(reason::kBadRequest, "A host cannot be muted.");
    Record record = RecordBy(player);
    record.mutable_event()->mutable_muted()->set_muted(request.muted());
    return record;
  }
  PARLOUR_TRY(CheckMayManage(state));
  if (request.has_name()) return GiveName(state, player, request.name(), random);
  if (!request.has_team() && !request.has_handicap())
    return Refuse(reason::kBadRequest, "The request needs a change, such as muted or name.");
  if (state.SeatOf(player.id()) == nullptr)
    return Refuse(reason::kBadRequest, "{player} has no seat.", "player"_a = player.name());
  return request.has_team() ? MoveToTeam(state, player, request.team())
                            : GiveHandicap(player, request.handicap());
}

}  // namespace

Result<Decision> Remove(const State& state, const v1::Player& host, const std::string& id_or_name) {
  PARLOUR_TRY(CheckHost(state, host, "remove a player"));
  const v1::Player* member = MemberOrDepartedCalled(state, id_or_name);
  const v1::Player* player =
      member != nullptr ? member : FindCalled(state.door.waiting, id_or_name);
  if (player == nullptr) return NobodyCalled(id_or_name);
  if (player->id() == host.id())
    return Refuse(reason::kBadRequest, "You cannot remove yourself. Leave instead.");
  if (state.InCharge(player->id()))
    return Refuse(reason::kBadRequest, "{player} runs the room, and cannot be removed.",
                  "player"_a = player->name());
  Record record = RecordBy(member != nullptr ? *player : Unnamed(player->id()));
  record.mutable_event()->mutable_removed()->set_hidden(!IsBot(*player));
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> ManagePlayer(const State& state, const v1::Player& host,
                              const v1::ManagePlayerRequest& request, Random& random) {
  PARLOUR_TRY(CheckHost(state, host, "do that"));
  if (request.admit()) return Admit(state, request.player());
  const v1::Player* player = MemberOrDepartedCalled(state, request.player());
  if (player == nullptr) return NobodyCalled(request.player());
  if (state.InCharge(player->id()) && !state.InCharge(host.id()))
    return Refuse(reason::kNotHost, "{player} runs the room, and you only stand in.",
                  "player"_a = player->name());
  auto record = ChangeMember(state, *player, request, random);
  PARLOUR_TRY(record);
  return Decision{.records = Only(*std::move(record))};
}

Result<> CheckPolicy(const v1::RoomPolicy& policy, const std::string& group) {
  if (!v1::ChatMode_IsValid(policy.chat()))
    return options::UnknownEnumValue(reason::kBadRequest, *v1::ChatMode_descriptor(), "chat",
                                     std::to_string(policy.chat()));
  if (policy.has_language() && LanguageOf(policy.language()).code != policy.language()) {
    std::vector<std::string> codes;
    for (const Language& language : Languages()) codes.push_back(language.code);
    return Refuse(reason::kBadRequest, "The language is one of {choices}.",
                  "choices"_a = fmt::format("{}", fmt::join(codes, ", ")));
  }
  if (policy.members_only() && group.empty())
    return Refuse(reason::kBadRequest,
                  "Only a room that was made for a group can be held to its members.");
  return Ok{};
}

Result<Records> ChangePolicy(const State& state, const v1::Player& host,
                             const v1::RoomPolicy& change) {
  v1::RoomPolicy policy = state.order.policy;
  policy.MergeFrom(change);
  policy.DiscardUnknownFields();
  if (policy.SerializeAsString() == state.order.policy.SerializeAsString()) return Records();
  PARLOUR_TRY(CheckMayManage(state));
  PARLOUR_TRY(CheckPolicy(policy, state.origin.group));
  Record record = RecordBy(host);
  *record.mutable_event()->mutable_policy_changed()->mutable_policy() = std::move(policy);
  return Only(std::move(record));
}

}  // namespace parlour::room
