// What one viewer may see of a room's state and records. Everything sent to clients is built here.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

// Serialises the views of one revision of a room. What all viewers share is serialised once.
class ViewEncoder {
 public:
  explicit ViewEncoder(const State& state);

  std::int64_t revision() const { return revision_; }

  // Appends the viewer's Room as the field of this number. The state must still be at that
  // revision.
  void Append(int field, const State& state, const std::string& viewer, Time now,
              std::string& bytes) const;

 private:
  std::int64_t revision_;
  std::set<std::string> awaited_;  // Empty unless one of them is away.
  std::string room_fields_;
  int game_field_ = 0;
  SharedView game_;
};

v1::Room View(const State& state, const std::string& viewer, Time now);

v1::RoomSummary Summary(const State& state);

// A record has at most two projections: one for its own player, and one for everybody else.
// `names` are those that the room has now, however old the record is.
v1::Event Project(const Record& record, const std::string& viewer, const Names& names = {});

}  // namespace parlour::room
