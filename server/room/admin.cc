#include "server/room/admin.h"

#include <algorithm>

#include "server/room/naming.h"

namespace parlour::room {
namespace {

bool HasKnown(const State& state, const std::string& player_id) {
  return state.admitted.contains(player_id) || state.removed.contains(player_id) ||
         std::ranges::count(state.waiting, player_id, &v1::Player::id) > 0;
}

}  // namespace

Decision ImposeName(const State& state, v1::Player player, Random& random) {
  const auto known = state.names.find(player.id());
  if (!HasKnown(state, player.id()) || (known != state.names.end() && known->second.hidden))
    return {};
  if (!CheckNameIsFree(state, player)) player.set_name(GeneratedName(state, random));
  Record record = RecordBy(player);
  record.mutable_event()->mutable_renamed();
  record.set_name_given(true);
  return {.records = Only(std::move(record))};
}

Decision Forget(const State& state, const std::string& player_id) {
  const auto known = state.names.find(player_id);
  const bool done = known != state.names.end() && known->second.name == kFormerName;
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
