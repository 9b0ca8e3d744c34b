#include "server/service/admin/maintenance.h"

#include "server/service/admin/forgetting.h"
#include "server/service/groups/apply_roster.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

// Erasing reads the whole database, and any player can ask for it. So it gets only a fiftieth of
// the time.
Result<> FinishForgettingIfDue(const ServiceContext& context, Time& due) {
  const Clock& clock = context.rooms.clock;
  const Time begun = clock.Now();
  if (begun < due) return Ok{};
  auto finished = FinishForgetting(context);
  due = begun + (50 * (clock.Now() - begun));
  return finished;
}

Result<> Maintain(const ServiceContext& context, Time& erasing_due) {
  AdminStore& store = *context.stores.admin;
  const Time now = context.rooms.clock.UnixTime();
  PARLOUR_TRY(store.NoteSeen(context.players.TakeSeen(), now));
  if (const int days = context.rooms.limits->retention_days; days > 0) {
    const auto deleted = store.DeleteIdle(now - std::chrono::days(days));
    PARLOUR_TRY(deleted);
    for (const std::string& player : *deleted) context.players.Revoke(player);
    if (!deleted->empty()) {
      log::Info("Idle players were deleted.", {{"players", std::ssize(*deleted)}});
      PARLOUR_TRY(ApplyRoster(context));
    }
    PARLOUR_TRY(context.rooms.review_tournaments(""));
  }
  const auto asking = context.stores.groups->Purge(now - kRestorableFor);
  PARLOUR_TRY(asking);
  for (const std::string& player : *asking) PARLOUR_TRY(BeginForgetting(context, player));
  PARLOUR_TRY(FinishForgettingIfDue(context, erasing_due));
  return store.ReleaseSpace();
}

void MaintainAt(const ServiceContext& context, Time when, Time erasing_due) {
  context.rooms.clock.RunAtLowPriority(when, [&context, erasing_due]() mutable {
    if (const auto done = Maintain(context, erasing_due); !done)
      log::Warning("Maintenance of the database failed, and will be retried.",
                   {{"cause", done.error().message}});
    MaintainAt(context, context.rooms.clock.Now() + std::chrono::seconds(30), erasing_due);
  });
}

}  // namespace

void StartMaintenance(const ServiceContext& context) {
  MaintainAt(context, context.rooms.clock.Now(), {});
}

}  // namespace parlour
