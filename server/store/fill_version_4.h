// Fills the columns and tables that format 4 added, from the records and marks already stored.
#pragma once

#include "server/store/sqlite.h"

namespace parlour::store {

// It reads every record once.
void FillVersion4(Database& database);

}  // namespace parlour::store
