// Finds the room that a caller names, within the limit on wrong guesses.
#pragma once

#include "server/service/context.h"

namespace parlour {

using RoomPtr = std::shared_ptr<LiveRoom>;

Refusal NoSuchRoom(std::string_view name);

class RoomFinder {
 public:
  explicit RoomFinder(const ServiceContext& context) : context_(context) {}

  // By id or code. Names that match no room count towards the caller's limit on wrong guesses.
  Result<RoomPtr> FindAny(const Caller& caller, std::string_view name) const;
  // Also refuses a group's room to an outsider.
  Result<RoomPtr> Find(const Caller& caller, std::string_view name) const;
  // Also refuses a room that the caller may not read.
  Result<RoomPtr> FindReadable(const Caller& caller, std::string_view name) const;
  // Also finds a closed room by its code, if no later room has finished a match under that code.
  Result<RoomPtr> FindWithResults(const Caller& caller, const std::string& name) const;

  // If the name is the code under which a closed room last finished a match, returns that room's
  // id. Otherwise returns the name.
  Result<std::string> NameOrClosedRoom(const Caller& caller, const std::string& name) const;

 private:
  ServiceContext context_;
};

}  // namespace parlour
