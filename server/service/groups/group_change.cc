#include "server/service/groups/group_change.h"

#include <algorithm>

#include "common/text/look_alike.h"
#include "common/text/text.h"
#include "server/room/config.h"
#include "server/room/manage.h"
#include "server/room/naming.h"
#include "server/service/admin/forgetting.h"
#include "server/service/groups/new_members.h"
#include "server/service/players/sign_in_code.h"

namespace parlour {
namespace {

using GroupRequest = v1::UpdateGroupRequest;

Refusal TooManyMembers() {
  return Refuse(reason::kTooLong, "A group may have {most} members.", "most"_a = kMostMembers);
}

std::optional<v1::GroupMember> Called(
    const google::protobuf::RepeatedPtrField<v1::GroupMember>& members,
    const std::string& id_or_name) {
  const auto found = std::ranges::find_if(members, [&](const v1::GroupMember& member) {
    return member.player().id() == id_or_name ||
           Folded(member.whole_name()) == Folded(id_or_name) ||
           Folded(member.player().name()) == Folded(id_or_name);
  });
  return found == members.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

Result<std::string> CleanGroupName(const std::string& typed) {
  constexpr std::size_t kLongest = 60;
  std::string name = CleanLine(typed);
  if (!name.empty() && CountCharacters(name) <= kLongest) return name;
  return Refuse(reason::kBadName,
                "A group's name has 1 to {most} characters, and that has {length}.",
                "most"_a = kLongest, "length"_a = CountCharacters(name));
}

Result<> GroupChange::Make(const GroupRequest& request, v1::UpdateGroupResponse& response) {
  if (request.has_add()) return SaveWithNames(request.add(), request.choices(), response);
  if (request.has_rename()) return Rename(request.rename());
  if (request.has_restore()) return Restore(request.restore());
  if (request.invite_organiser()) return Invite(response);
  if (request.has_remove_organiser()) return RemoveOrganiser(request.remove_organiser());
  if (request.has_strike()) return Strike(request.strike());
  if (request.restore_group()) return store_.SetDeleted(group_.id(), std::nullopt);
  if (request.has_lesson()) return KeepLesson(request.lesson());
  if (request.has_table_shown()) {
    if (!v1::TableShown_IsValid(request.table_shown()))
      return Refuse(reason::kBadRequest, "Members see the top of a table, all of it, or none.");
    group_.set_table_shown(request.table_shown());
    return store_.SaveSettings(group_);
  }
  if (!request.has_name()) return ChangeMember(request);
  const auto name = CleanGroupName(request.name());
  PARLOUR_TRY(name);
  group_.set_name(*name);
  return SaveWithMembers({});
}

Result<> GroupChange::SaveWithNames(const std::string& names, const v1::NameChoices& choices,
                                    v1::UpdateGroupResponse& response) const {
  const auto preview = PreviewMembers(group_, names, choices);
  PARLOUR_TRY(preview);
  PARLOUR_TRY(CheckIsSettled(*preview));
  for (const v1::NameRow& row : preview->rows()) {
    if (row.outcome() == v1::NameRow::OUTCOME_LEFT_OUT) continue;
    *(row.outcome() == v1::NameRow::OUTCOME_MEMBER ? response.add_skipped()
                                                   : response.add_added()) = row.name();
  }
  return SaveWithMembers({response.added().begin(), response.added().end()});
}

Result<> GroupChange::SaveWithMembers(const std::vector<std::string>& whole_names) const {
  if (group_.members_size() + std::ssize(whole_names) > kMostMembers) return TooManyMembers();
  v1::Group added = group_;
  added.clear_members();
  const auto shown = NamesToShow(group_, whole_names);
  for (std::size_t at = 0; at < shown.size(); ++at) {
    v1::GroupMember& member = *added.add_members();
    *member.mutable_player() = NewPlayer(shown[at], context_.rooms.random);
    member.set_whole_name(whole_names[at]);
    member.set_code(RandomSignInCode(context_.rooms.random));
  }
  if (!added.members().empty())
    PARLOUR_TRY(context_.throttle.AdmitNewPlayers(caller_.address(), added.members().size()));
  return store_.Save(added);
}

Result<> GroupChange::CheckOwner(std::string_view action) const {
  if (group_.organiser().id() == caller_.player().id()) return Ok{};
  return Refuse(reason::kNotOrganiser, "Only the group's owner, {owner}, can {action}.",
                "owner"_a = group_.organiser().name(), "action"_a = action);
}

Result<> GroupChange::ChangeMember(const GroupRequest& request) const {
  if (!request.has_drop() && !request.has_new_code() && !request.has_grant_forget() &&
      !request.has_decline_forget())
    return Refuse(reason::kBadRequest, "The request needs a change, such as add or drop.");
  // Only one of these is set.
  const auto member = FindMember(request.drop() + request.new_code() + request.grant_forget() +
                                 request.decline_forget());
  PARLOUR_TRY(member);
  const std::string& id = member->player().id();
  if (request.has_drop()) return store_.SetDropped(id, context_.rooms.clock.UnixTime());
  if (request.has_decline_forget()) {
    PARLOUR_TRY(store_.SetForgetRequest(id, false));
    return Ok{};
  }
  if (request.has_grant_forget()) {
    if (member->asked_to_be_forgotten()) return BeginForgetting(context_, id);
    return Refuse(reason::kBadRequest, "{player} has not asked to be forgotten.",
                  "player"_a = member->player().name());
  }
  PARLOUR_TRY(store_.ReplaceCode(id, RandomSignInCode(context_.rooms.random)));
  context_.SignOut(
      id, Refuse(reason::kBadToken, "You have been signed out. Sign in with your new passcode."));
  return Ok{};
}

Result<v1::GroupMember> GroupChange::FindMember(const std::string& id_or_name) const {
  if (auto member = Called(group_.members(), id_or_name)) return *std::move(member);
  return Refuse(reason::kPlayerNotFound, "No member of {group} is called {player}.",
                "group"_a = group_.name(), "player"_a = Excerpt(id_or_name));
}

Result<> GroupChange::CheckNameIsFree(const v1::GroupMember& member) const {
  const NameLook whole(member.whole_name());
  const NameLook shown(member.player().name());
  for (const v1::GroupMember& other : group_.members()) {
    if (other.player().id() == member.player().id() ||
        (!whole.Resembles(NameLook(other.whole_name())) &&
         !shown.Resembles(NameLook(other.player().name()))))
      continue;
    return Refuse(reason::kNameTaken, "Another member is called {name}. Change that name first.",
                  "name"_a = other.player().name());
  }
  return Ok{};
}

Result<> GroupChange::Rename(const GroupRequest::Rename& rename) const {
  auto member = FindMember(rename.member());
  PARLOUR_TRY(member);
  const auto name = CleanWholeName(rename.name());
  PARLOUR_TRY(name);
  const std::string& id = member->player().id();
  member->set_whole_name(*name);
  member->mutable_player()->set_name(NamesToShow(group_, {*name}, id).front());
  PARLOUR_TRY(CheckNameIsFree(*member));
  PARLOUR_TRY(store_.RenameMember(*member));
  context_.players.Reload(id);
  return Ok{};
}

Result<> GroupChange::Restore(const std::string& id_or_name) const {
  const auto member = Called(group_.dropped(), id_or_name);
  if (!member) {
    if (Called(group_.members(), id_or_name)) return Ok{};
    return Refuse(reason::kPlayerNotFound,
                  "Nobody called {player} has been dropped in the last 30 days.",
                  "player"_a = Excerpt(id_or_name));
  }
  if (group_.members_size() == kMostMembers) return TooManyMembers();
  PARLOUR_TRY(CheckNameIsFree(*member));
  return store_.SetDropped(member->player().id(), std::nullopt);
}

Result<> GroupChange::KeepLesson(v1::LessonOptions lesson) {
  lesson.DiscardUnknownFields();
  PARLOUR_TRY(room::CheckPolicy(lesson.policy(), group_.id()));
  v1::CreateRoomRequest request;
  *request.mutable_config() = room::ShownConfig(lesson.asked().config());
  request.mutable_config()->clear_hidden();
  request.set_preset(lesson.asked().preset());
  request.add_changed_fields("*");
  const auto options = room::NewOptions(request);
  PARLOUR_TRY(options);
  *lesson.mutable_asked() = options->asked;
  v1::Group changed = group_;
  changed.clear_lessons();
  *changed.add_lessons() = lesson;
  for (const v1::LessonOptions& earlier : group_.lessons()) {
    if (earlier.asked().config().game_case() != options->resolved.game_case())
      *changed.add_lessons() = earlier;
  }
  return store_.SaveSettings(changed);
}

Result<> GroupChange::Invite(v1::UpdateGroupResponse& response) const {
  constexpr int kMostCoOrganisers = 20;
  constexpr Time kValidFor = std::chrono::days(7);
  PARLOUR_TRY(CheckOwner("invite an organiser"));
  if (group_.co_organisers_size() == kMostCoOrganisers)
    return Refuse(reason::kTooLong, "A group may have {most} co-organisers.",
                  "most"_a = kMostCoOrganisers);
  response.set_invitation(RandomSignInCode(context_.rooms.random));
  return store_.SetInvitation(group_.id(), response.invitation(),
                              context_.rooms.clock.UnixTime() + kValidFor);
}

Result<> GroupChange::RemoveOrganiser(const std::string& id_or_name) const {
  PlayerList organisers(group_.co_organisers().begin(), group_.co_organisers().end());
  organisers.push_back(group_.organiser());
  // An id comes first, because anybody can take another's id as their name.
  const auto by_id = std::ranges::find(organisers, id_or_name, &v1::Player::id);
  const v1::Player* player =
      by_id != organisers.end() ? &*by_id : room::FindCalled(organisers, id_or_name);
  if (player == nullptr) {
    return Refuse(reason::kPlayerNotFound, "No organiser of {group} is called {player}.",
                  "group"_a = group_.name(), "player"_a = Excerpt(id_or_name));
  }
  if (player->id() != caller_.player().id()) PARLOUR_TRY(CheckOwner("remove another organiser"));
  if (organisers.size() == 1) {
    return Refuse(reason::kStillOrganiser,
                  "You are the group's only organiser. Invite another first, or delete the group.");
  }
  return store_.RemoveOrganiser(group_.id(), player->id());
}

Result<> GroupChange::Strike(const GroupRequest::Strike& strike) const {
  const auto found = store_.Strike(group_.id(), strike);
  PARLOUR_TRY(found);
  if (*found) return Ok{};
  return Refuse(reason::kNoMatch, "The group has no marks from that match or round.");
}

}  // namespace parlour
