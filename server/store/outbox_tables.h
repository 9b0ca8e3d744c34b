// The outbox in SQL: sealed alerts, and how many each day has had.
#pragma once

#include <cstdint>
#include <optional>

#include "server/host/outbox.h"
#include "server/store/sqlite.h"
#include "server/store/vault.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

// Adds the record's alert, unless the day of its event has had `daily_cap` already.
void AddLetter(Database& database, const Vault& vault, const Record& record, int daily_cap);

std::optional<Letter> SoonestLetter(Database& database, const Vault& vault, AlertWay way);
void DelayLetter(Database& database, std::int64_t id, Time due);
void DeleteLetter(Database& database, std::int64_t id);

}  // namespace parlour::store
