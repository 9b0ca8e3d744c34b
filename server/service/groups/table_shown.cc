#include "server/service/groups/table_shown.h"

#include <algorithm>

#include "common/text/text.h"

namespace parlour {

int CountRowsShown(v1::TableShown shown, std::span<const int> ranks) {
  constexpr int kTopPlaces = 5;
  const int rows = static_cast<int>(ranks.size());
  if (shown == v1::TABLE_SHOWN_ALL) return rows;
  if (shown == v1::TABLE_SHOWN_OWN) return 0;
  // Those who share a place are shown together, or not at all.
  for (int count = rows / 2; count > 0; --count) {
    const int last = ranks[count - 1];
    if (last > 0 && last <= kTopPlaces && ranks[count] != last) return count;
  }
  return 0;
}

void RankMembers(v1::Group& group) {
  auto& members = *group.mutable_members();
  std::sort(members.pointer_begin(), members.pointer_end(), [](const auto* one, const auto* other) {
    if (one->points() != other->points()) return one->points() > other->points();
    return Folded(one->player().name()) < Folded(other->player().name());
  });
  for (int at = 0; at < members.size(); ++at) {
    const bool ties = at > 0 && members[at - 1].points() == members[at].points();
    members[at].set_rank(ties ? members[at - 1].rank() : at + 1);
  }
}

void KeepRowsShownTo(const std::string& member, v1::Group& group) {
  std::vector<int> ranks;
  for (const v1::GroupMember& row : group.members())
    ranks.push_back(row.points() > 0 ? row.rank() : 0);
  const int count = CountRowsShown(group.table_shown(), ranks);
  auto& rows = *group.mutable_members();
  for (int at = rows.size() - 1; at >= count; --at) {
    if (rows[at].player().id() == member) {
      rows[at].clear_rank();
    } else {
      rows.DeleteSubrange(at, 1);
    }
  }
}

Result<std::set<std::string>> ClassmatesHiddenFrom(const ServiceContext& context,
                                                   const Caller& caller) {
  std::set<std::string> hidden;
  const auto listing =
      caller.session ? context.rooms.rosters.ListingOf(caller.player().id()) : std::nullopt;
  if (!listing) return hidden;
  const auto found = context.stores.groups->Find(listing->group);
  PARLOUR_TRY(found);
  v1::Group group = found->value_or(v1::Group());
  for (const v1::GroupMember& member : group.members()) hidden.insert(member.player().id());
  RankMembers(group);
  KeepRowsShownTo(caller.player().id(), group);
  for (const v1::GroupMember& member : group.members()) hidden.erase(member.player().id());
  return hidden;
}

}  // namespace parlour
