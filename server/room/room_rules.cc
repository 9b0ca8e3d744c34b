#include "server/room/room_rules.h"

namespace parlour::room {

const RoomRules& RulesOf(v1::RoomKind kind) {
  static constexpr RoomRules kOpen;
  static constexpr RoomRules kGroup{.hosting = Hosting::kOrganisers, .marks = MarksFor::kGroup};
  static constexpr RoomRules kQuickMatch{
      .hosting = Hosting::kFirstComer, .start = Start::kWhenTwoSit, .contest = true};
  static constexpr RoomRules kTournament{.hosting = Hosting::kServer,
                                         .start = Start::kWhenAllAreHere,
                                         .marks = MarksFor::kGroup,
                                         .contest = true,
                                         .rated_with_seed = true,
                                         .readable_once_closed = true,
                                         .within_room_limit = false};
  static constexpr RoomRules kTraining{
      .start = Start::kWhenAllAreHere, .marks = MarksFor::kTraining, .pauses_when_away = true};
  static constexpr RoomRules kDaily{
      .hosting = Hosting::kServer, .start = Start::kWhenAllAreHere, .marks = MarksFor::kDaily};
  // By default a puzzle that is put aside waits for 30 days.
  static constexpr RoomRules kAssignment{.hosting = Hosting::kServer,
                                         .start = Start::kWhenAllAreHere,
                                         .marks = MarksFor::kGroup,
                                         .pauses_when_away = true,
                                         .within_room_limit = false,
                                         .listed_for_organisers = false,
                                         .idle_factor = 30 * 24};
  switch (kind) {
    case v1::ROOM_KIND_ASSIGNMENT:
      return kAssignment;
    case v1::ROOM_KIND_GROUP:
      return kGroup;
    case v1::ROOM_KIND_QUICK_MATCH:
      return kQuickMatch;
    case v1::ROOM_KIND_TOURNAMENT:
      return kTournament;
    case v1::ROOM_KIND_TRAINING:
      return kTraining;
    case v1::ROOM_KIND_DAILY:
      return kDaily;
    default:
      return kOpen;
  }
}

v1::RoomKind KindOf(const v1::Event::RoomCreated& created) {
  if (created.kind() != v1::ROOM_KIND_UNSPECIFIED) return created.kind();
  if (created.arrangement().has_tournament()) return v1::ROOM_KIND_TOURNAMENT;
  if (created.arrangement().has_training()) return v1::ROOM_KIND_TRAINING;
  if (created.arrangement().has_daily()) return v1::ROOM_KIND_DAILY;
  if (created.quick_match()) return v1::ROOM_KIND_QUICK_MATCH;
  return created.group().empty() ? v1::ROOM_KIND_OPEN : v1::ROOM_KIND_GROUP;
}

}  // namespace parlour::room
