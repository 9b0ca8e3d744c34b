#include "server/service/admin/forgetting.h"

#include "server/room/admin.h"
#include "server/service/admin/all_rooms.h"
#include "server/service/groups/apply_roster.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

Result<int> ForgetInLiveRooms(const ServiceContext& context, const std::string& player) {
  return ActInRooms(
      context.rooms.clock, context.rooms.directory.All(),
      [&](const room::State& state, Time /*now*/) { return room::Forget(state, player); });
}

}  // namespace

Result<> BeginForgetting(const ServiceContext& context, const std::string& player) {
  const auto groups = context.stores.admin->BeginErasure(player);
  PARLOUR_TRY(groups);
  context.SignOut(player, SignedOut());
  const auto forgotten = ForgetInLiveRooms(context, player);
  for (const std::string& group : *groups) PARLOUR_TRY(ApplyRoster(context, group));
  PARLOUR_TRY(forgotten);
  return context.rooms.review_tournaments("");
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
