#include "server/room/admin.h"

#include <algorithm>

#include "server/room/naming.h"

namespace parlour::room {
namespace {

bool HasKnown(const State& state, const std::string& player_id) {
  return state.host.id() == player_id || state.door.admitted.contains(player_id) ||
         state.door.removed.contains(player_id) ||
         std::ranges::count(state.door.waiting, player_id, &v1::Player::id) > 0;
}

}  // namespace

Decision ImposeName(const State& state, v1::Player player, Random& random) {
  if (!HasKnown(state, player.id()) || state.NameOf(player).hidden) return {};
  if (!CheckNameIsFree(state, player)) player.set_name(GeneratedName(state, random));
  // A member's name follows the group's list, which an organiser may correct later.
  const bool given = state.RoleOf(player.id()) != v1::GROUP_ROLE_MEMBER;
  return {.records = Only(RenameRecord(player, {.name = player.name(), .given = given}))};
}

Decision Forget(const State& state, const std::string& player_id) {
  const auto known = state.order.names.find(player_id);
  const bool done = known != state.order.names.end() && known->second.name == kFormerName;
  if (done || !HasKnown(state, player_id)) return {};
  v1::Player former;
  former.set_id(player_id);
  former.set_name(kFormerName);
  Decision decision;
  decision.records.emplace_back(RecordBy(former))
      .mutable_event()
      ->mutable_renamed()
      ->set_forgotten(true);
  if (state.IsMember(player_id))
    decision.records.emplace_back(RecordBy(former)).mutable_event()->mutable_left();
  return decision;
}

Decision Notice(const std::string& text) {
  Record record;
  record.mutable_event()->mutable_notice()->set_text(text);
  return {.records = Only(std::move(record))};
}

}  // namespace parlour::room
