#include "server/room/manage.h"

#include "common/base/text.h"
#include "server/room/checks.h"
#include "server/room/naming.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

constexpr int kMostExtraAttempts = 100;
constexpr int kMostExtraSeconds = 3'600;

Refusal NobodyCalled(const std::string& id_or_name) {
  return Refuse(reason::kPlayerNotFound, "Nobody in this room is called {}.", Excerpt(id_or_name));
}

Result<> CheckNotQuickMatch(const State& state) {
  if (!state.quick_match) return Ok{};
  return Refuse(reason::kNotHost,
                "In a quick match the host cannot do that, being only whoever came first.");
}

// Their name is left out until they join, since the room may give them another.
Record Unnamed(const v1::Player& player) {
  Record record = RecordBy(player);
  record.mutable_event()->mutable_player()->set_name(kUnnamed);
  return record;
}

Result<Decision> Admit(const State& state, const std::string& id_or_name) {
  const v1::Player* named = FindCalled(state.waiting, id_or_name);
  if (named == nullptr && !id_or_name.empty())
    return Refuse(reason::kPlayerNotFound, "Nobody called {} is waiting to be let in.",
                  Excerpt(id_or_name));
  Decision decision;
  for (const v1::Player& player : named != nullptr ? PlayerList{*named} : state.waiting)
    decision.records.emplace_back(Unnamed(player)).mutable_event()->mutable_admitted();
  return decision;
}

Result<Record> GiveName(const State& state, v1::Player player, const std::string& typed,
                        Random& random) {
  if (IsBot(player))
    return Refuse(reason::kBadRequest, "A bot keeps its name, so that all can tell it is one.");
  const auto name = typed.empty() ? GeneratedName(state, random) : CleanName(typed);
  PARLOUR_TRY(name);
  player.set_name(*name);
  PARLOUR_TRY(CheckNameIsFree(state, player));
  Record record = RecordBy(player);
  record.mutable_event()->mutable_renamed();
  record.set_name_given(true);
  return record;
}

Result<Record> MoveToTeam(const State& state, const v1::Player& player, int team) {
  if (state.config.teams() == 0)
    return Refuse(reason::kBadRequest, "This room has no teams. Set the option teams first.");
  if (team < 1 || team > state.config.teams())
    return Refuse(reason::kBadRequest, "The teams are numbered from 1 to {}.",
                  state.config.teams());
  return TeamRecord(player, team);
}

Result<Record> GiveHandicap(const v1::Player& player, const v1::Handicap& handicap) {
  if (handicap.attempts() < 0 || handicap.attempts() > kMostExtraAttempts ||
      handicap.seconds() < 0 || handicap.seconds() > kMostExtraSeconds) {
    return Refuse(reason::kBadRequest,
                  "A handicap is 0 to {} more attempts, and 0 to {} more seconds.",
                  kMostExtraAttempts, kMostExtraSeconds);
  }
  Record record = RecordBy(player);
  auto& set = *record.mutable_event()->mutable_handicap_set();
  set.set_attempts(handicap.attempts());
  set.set_seconds(handicap.seconds());
  return record;
}

Result<Record> ChangeMember(const State& state, const v1::Player& player,
                            const v1::ManagePlayerRequest& request, Random& random) {
  if (request.has_muted()) {
    if (player.id() == state.host.id())
      return Refuse(reason::kBadRequest, "You cannot mute yourself.");
    Record record = RecordBy(player);
    record.mutable_event()->mutable_muted()->set_muted(request.muted());
    return record;
  }
  PARLOUR_TRY(CheckNotQuickMatch(state));
  if (request.has_name()) return GiveName(state, player, request.name(), random);
  if (!request.has_team() && !request.has_handicap())
    return Refuse(reason::kBadRequest, "The request needs a change, such as muted or name.");
  if (state.SeatOf(player.id()) == nullptr)
    return Refuse(reason::kBadRequest, "{} has no seat.", player.name());
  return request.has_team() ? MoveToTeam(state, player, request.team())
                            : GiveHandicap(player, request.handicap());
}

}  // namespace

Result<Decision> Remove(const State& state, const v1::Player& host, const std::string& id_or_name) {
  PARLOUR_TRY(CheckHost(state, host, "remove a player"));
  const v1::Player* member = state.MemberCalled(id_or_name);
  const v1::Player* player = member != nullptr ? member : FindCalled(state.waiting, id_or_name);
  if (player == nullptr) return NobodyCalled(id_or_name);
  if (player->id() == host.id())
    return Refuse(reason::kBadRequest, "You cannot remove yourself. Leave instead.");
  Record record = member != nullptr ? RecordBy(*player) : Unnamed(*player);
  record.mutable_event()->mutable_removed()->set_hidden(!IsBot(*player));
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> ManagePlayer(const State& state, const v1::Player& host,
                              const v1::ManagePlayerRequest& request, Random& random) {
  PARLOUR_TRY(CheckHost(state, host, "do that"));
  if (request.admit()) return Admit(state, request.player());
  const v1::Player* player = state.MemberCalled(request.player());
  if (player == nullptr) return NobodyCalled(request.player());
  auto record = ChangeMember(state, *player, request, random);
  PARLOUR_TRY(record);
  return Decision{.records = Only(*std::move(record))};
}

Result<> CheckPolicy(const v1::RoomPolicy& policy, const std::string& group) {
  if (!v1::ChatMode_IsValid(policy.chat()))
    return Refuse(reason::kBadRequest, "This server does not know that chat mode.");
  if (policy.members_only() && group.empty())
    return Refuse(reason::kBadRequest,
                  "Only a room that was made for a group can be held to its members.");
  return Ok{};
}

Result<Records> ChangePolicy(const State& state, const v1::Player& host,
                             const v1::RoomPolicy& change) {
  v1::RoomPolicy policy = state.policy;
  policy.MergeFrom(change);
  policy.DiscardUnknownFields();
  if (policy.SerializeAsString() == state.policy.SerializeAsString()) return Records();
  PARLOUR_TRY(CheckNotQuickMatch(state));
  PARLOUR_TRY(CheckPolicy(policy, state.group));
  Record record = RecordBy(host);
  *record.mutable_event()->mutable_policy_changed()->mutable_policy() = std::move(policy);
  return Only(std::move(record));
}

}  // namespace parlour::room
