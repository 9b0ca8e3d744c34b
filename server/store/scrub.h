// Removes the last traces of deleted rows from the database's files, while moves go on.
#pragma once

#include "server/store/transactions.h"

namespace parlour::store {

// SQLite's secure_delete zeroes what is deleted. But a row that has moved between pages also leaves
// an old copy in the unused middle of a page. This zeroes those, and then empties the write-ahead
// log. It must not run at the same time as an incremental vacuum, which moves whole pages.
Result<> Scrub(Transactions& transactions);

// Both fail if a reader, such as a backup, stays in the way for 2 seconds.
Result<> EmptyWriteAheadLog(Transactions& transactions);

}  // namespace parlour::store
