// The outbox in SQL: encrypted alerts waiting to be sent, and a count of alerts for each day.
#pragma once

#include <cstdint>
#include <optional>

#include "server/service/outbox.h"
#include "server/store/record_cipher.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

// Adds the record's alert, unless the day of its event has had `daily_cap` already.
void InsertAlert(Database& database, const RecordCipher& cipher, const Record& record,
                 int daily_cap);

std::optional<PendingAlert> SoonestAlert(Database& database, const RecordCipher& cipher,
                                         AlertChannel channel);
void DelayAlert(Database& database, std::int64_t id, Time due);
void DeleteAlert(Database& database, std::int64_t id);
void DeleteAlertsIf(Database& database, const RecordCipher& cipher,
                    const std::function<bool(const Alert&)>& unwanted);

}  // namespace parlour::store
