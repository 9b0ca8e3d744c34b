// What differs between the kinds of room. Other code asks these rules, and never the kind.
#pragma once

#include <cstdint>

#include "parlour/v1/event.pb.h"

namespace parlour::room {

enum class Hosting : std::uint8_t {
  kMaker,       // Another player stands in while the maker has left or is away.
  kOrganisers,  // Of the room's group. Nobody stands in for them.
  kFirstComer,  // They may run the match, but not manage players or change the policy.
  kServer,      // Nobody has a host's powers.
};

enum class Start : std::uint8_t {
  kByHost,
  kWhenTwoSit,      // The first match. The host starts any later one.
  kWhenAllAreHere,  // The seats are reserved, and the room closes after one match.
};

enum class MarksFor : std::uint8_t { kNobody, kGroup, kTraining, kDaily };

struct RoomRules {
  Hosting hosting = Hosting::kMaker;
  Start start = Start::kByHost;
  MarksFor marks = MarksFor::kNobody;
  // Its players did not choose each other. Leaving a rated match or using a host's powers forfeits
  // it, latecomers wait for the next, and nobody owns the mark sheet.
  bool contest = false;
  bool pauses_when_away = false;  // Its one player's clock stops while they are not there.
  bool rated_with_seed = false;   // Release 1.1.0 stored such rooms with a seed that nobody knew.
  bool readable_once_closed = false;  // Though it is private, by anybody who has its id.
  bool within_room_limit = true;      // Its seats count towards a player's limit on rooms.
  bool listed_for_organisers = true;  // Though it is private, if it is their group's.
  int idle_factor = 1;                // During a match, it may be idle this many times longer.

  bool reserves_seats() const { return start == Start::kWhenAllAreHere; }
};

const RoomRules& RulesOf(v1::RoomKind kind);

// Releases before 2.0.0 stored no kind, so for their rooms it is worked out from other fields.
v1::RoomKind KindOf(const v1::Event::RoomCreated& created);

}  // namespace parlour::room
