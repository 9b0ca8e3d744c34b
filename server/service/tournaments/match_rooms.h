// Opens and stops the rooms of a tournament's latest round, and reads their results.
#pragma once

#include <functional>
#include <set>
#include <string>

#include "server/service/context.h"

namespace parlour::tournament {

// The group may yet be restored.
bool HasDeletedGroup(const ServiceContext& context, const v1::Tournament& tournament);

// Blocks. Gives each pairing in play whose room has closed its result.
Result<> CollectResults(const ServiceContext& context, v1::Tournament& tournament);

// Makes the rooms that are missing. `done` is called for each, perhaps before this returns.
void OpenRooms(const ServiceContext& context, const v1::Tournament& tournament,
               const std::function<void(bool opened)>& done);

// The ids of the rooms that can be joined.
std::set<std::string> JoinableRooms(const ServiceContext& context,
                                    const v1::Tournament& tournament);

// Open rooms whose matches must not go on, and the command that stops each.
struct RoomsToStop {
  Directory::Rooms rooms;
  LiveRoom::Command command;
};
RoomsToStop FindRoomsToStop(const ServiceContext& context, const v1::Tournament& tournament);

}  // namespace parlour::tournament
