// Applies an erasure to every stored room that names its player.
#pragma once

#include "server/room/erasure.h"
#include "server/store/record_cipher.h"
#include "server/store/transactions.h"

namespace parlour::store {

// It makes many short transactions, so that no move waits long. Each leaves every room whole, so it
// may be interrupted and run again.
Result<> RewriteHistory(Transactions& transactions, const RecordCipher& cipher,
                        const room::Erasure& erasure);

}  // namespace parlour::store
