// The storage's regular jobs: finishing erasures, deleting idle players, and giving space back.
#pragma once

#include "server/service/context.h"

namespace parlour {

// Runs them at this time and then every 30 seconds, at low priority. The context must have its
// stores.
void ScheduleMaintenance(const ServiceContext& context, Time when);

}  // namespace parlour
