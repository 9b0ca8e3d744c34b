// The storage's regular jobs: finishing erasures, deleting idle players and what can no longer be
// restored, and giving space back.
#pragma once

#include "server/service/context.h"

namespace parlour {

// Runs them now and then every 30 seconds, at low priority. The context must have its
// stores.
void StartMaintenance(const ServiceContext& context);

}  // namespace parlour
