#include "server/store/outbox_tables.h"

#include <fmt/core.h>

#include <chrono>
#include <string>
#include <string_view>
#include <utility>

#include "server/telemetry/log.h"

namespace parlour::store {
namespace {

constexpr std::string_view kOutboxContext = "outbox";

// False, with nothing counted, if the player has had a quarter of the day's cap.
bool CountShare(Database& database, std::int64_t day, const std::string& player, int daily_cap) {
  constexpr const char* kCount = R"sql(
    INSERT INTO alert_shares VALUES (?, ?, 1)
    ON CONFLICT DO UPDATE SET alerts = alerts + 1 WHERE alerts < ? RETURNING 1)sql";
  database.Run("DELETE FROM alert_shares WHERE day < ?", day);
  return database.Prepare(kCount, day, player, std::int64_t{daily_cap / 4}).Next();
}

// Adds one to the day's count. False, with nothing counted, if the cap or the player's share is
// reached.
bool CountAlert(Database& database, Time when, const std::string& player, int daily_cap) {
  const std::int64_t day = std::chrono::floor<std::chrono::days>(when).count();
  std::int64_t count = 0;
  if (Query row = database.Prepare("SELECT alerts FROM alert_days WHERE day = ?", day);
      row.Next()) {
    count = row.Integer(0);
  }
  if (count >= daily_cap || !CountShare(database, day, player, daily_cap)) return false;
  database.Run("REPLACE INTO alert_days VALUES (?, ?)", day, ++count);
  if (count == daily_cap) {
    log::Warning(fmt::format(
        "--max-alerts-per-day ({}) is reached. Later alerts are dropped until 00:00 UTC.",
        daily_cap));
  }
  return true;
}

}  // namespace

void InsertAlert(Database& database, const RecordCipher& cipher, const Record& record,
                 int daily_cap) {
  const Time written(record.event().unix_time_ms());
  if (!CountAlert(database, written, record.hidden().alert().player(), daily_cap)) return;
  const Alert& alert = record.hidden().alert();
  const std::string sealed = cipher.Seal(alert.SerializeAsString(), kOutboxContext);
  database.Run("INSERT INTO outbox (way, written_ms, due_ms, sealed) VALUES (?1, ?2, ?2, ?3)",
               std::int64_t{alert.destination().way_case()}, written.count(), Blob{sealed});
}

std::optional<PendingAlert> SoonestAlert(Database& database, const RecordCipher& cipher,
                                         AlertChannel channel) {
  Query row = database.Prepare(
      "SELECT key, written_ms, due_ms, failures, sealed FROM outbox WHERE way = ? "
      "ORDER BY due_ms, key LIMIT 1",
      std::int64_t{channel});
  if (!row.Next()) return std::nullopt;
  PendingAlert pending{.id = row.Integer(0),
                       .written = Time(row.Integer(1)),
                       .due = Time(row.Integer(2)),
                       .failures = static_cast<int>(row.Integer(3))};
  std::string plain;
  if (Alert alert;
      cipher.Open(row.Bytes(4), kOutboxContext, plain) && alert.ParseFromString(plain)) {
    pending.alert = std::move(alert);
  }
  return pending;
}

void DelayAlert(Database& database, std::int64_t id, Time due) {
  database.Run("UPDATE outbox SET due_ms = ?, failures = failures + 1 WHERE key = ?", due.count(),
               id);
}

void DeleteAlertsIf(Database& database, const RecordCipher& cipher,
                    const std::function<bool(const Alert&)>& unwanted) {
  std::vector<std::int64_t> ids;
  std::string plain;
  for (Query row = database.Prepare("SELECT key, sealed FROM outbox"); row.Next();) {
    Alert alert;
    if (cipher.Open(row.Bytes(1), kOutboxContext, plain) && alert.ParseFromString(plain) &&
        unwanted(alert))
      ids.push_back(row.Integer(0));
  }
  for (const std::int64_t id : ids) DeleteAlert(database, id);
}

void DeleteAlert(Database& database, std::int64_t id) {
  database.Run("DELETE FROM outbox WHERE key = ?", id);
}

}  // namespace parlour::store
