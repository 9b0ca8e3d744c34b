#include "server/service/admin/maintenance.h"

#include "server/service/admin/forgetting.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

Result<> Maintain(const ServiceContext& context) {
  AdminStore& store = *context.stores.admin;
  const Time now = context.rooms.clock.UnixTime();
  PARLOUR_TRY(store.NoteSeen(context.players.TakeSeen(), now));
  if (const int days = context.rooms.limits->retention_days; days > 0) {
    const auto deleted = store.DeleteIdle(now - std::chrono::days(days));
    PARLOUR_TRY(deleted);
    for (const std::string& player : *deleted) context.players.Revoke(player);
    if (!deleted->empty())
      log::Info("Idle players were deleted.", {{"players", std::ssize(*deleted)}});
  }
  PARLOUR_TRY(FinishForgetting(context));
  return store.ReleaseSpace();
}

}  // namespace

void ScheduleMaintenance(const ServiceContext& context, Time when) {
  context.rooms.clock.RunAtLowPriority(when, [&context] {
    if (const auto done = Maintain(context); !done)
      log::Warning("Maintenance of the database failed, and will be retried.",
                   {{"cause", done.error().message}});
    ScheduleMaintenance(context, context.rooms.clock.Now() + std::chrono::seconds(30));
  });
}

}  // namespace parlour
