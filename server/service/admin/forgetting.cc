#include "server/service/admin/forgetting.h"

#include "server/room/admin.h"
#include "server/service/admin/all_rooms.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

Result<int> ForgetInLiveRooms(const ServiceContext& context, const std::string& player) {
  return ActInRooms(context.rooms.directory.All(), [&](const room::State& state, Time /*now*/) {
    return room::Forget(state, player);
  });
}

}  // namespace

Result<> BeginForgetting(const ServiceContext& context, const std::string& player) {
  PARLOUR_TRY(context.stores.admin->BeginErasure(player));
  context.SignOut(player, SignedOut());
  PARLOUR_TRY(ForgetInLiveRooms(context, player));
  return Ok{};
}

Result<> FinishForgetting(const ServiceContext& context) {
  const auto pending = context.stores.admin->PendingErasures();
  PARLOUR_TRY(pending);
  if (pending->empty()) return Ok{};
  for (const std::string& player : *pending) PARLOUR_TRY(ForgetInLiveRooms(context, player));
  PARLOUR_TRY(context.stores.admin->FinishErasures(*pending));
  context.loader.EmptyCache();
  for (const std::string& player : *pending)
    log::Info("A player has been forgotten.", {{"player", player}});
  return Ok{};
}

}  // namespace parlour
