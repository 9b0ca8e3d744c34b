#include "server/store/key_check.h"

#include <fmt/core.h>

#include <optional>

#include "server/store/room_tables.h"
#include "server/store/schema.h"
#include "server/telemetry/log.h"

namespace parlour::store {
namespace {

constexpr const char* kKeyCheckContext = "key_check";

// Something that the right key opens, or nothing if no record needs a key. A database in format 1
// has no key_check, so its latest sealed record stands in.
std::optional<Sealed> SampleOf(Database& database) {
  const std::int64_t version = database.Number("PRAGMA user_version");
  auto record = version == 0 ? std::nullopt : RecentSealedRecord(database);
  if (!record || version == 1) return record;
  Query row = database.Prepare("SELECT sealed FROM key_check");
  return row.Next() ? Sealed{std::string(row.Bytes(0)), kKeyCheckContext} : record;
}

}  // namespace

void CheckKeyFile(const std::filesystem::path& database_file, const std::filesystem::path& key_file,
                  bool accept_loss) {
  if (!std::filesystem::exists(database_file)) return;
  Database database(ReadOnlyUri(database_file), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  const auto sample = SampleOf(database);
  const bool missing = !std::filesystem::exists(key_file);
  std::string plain;
  if (!sample || (!missing && RecordCipher(key_file).Open(sample->bytes, sample->context, plain)))
    return;
  if (accept_loss) {
    log::Warning("The database's key is lost, so rounds in play are void. Going on with a new key.",
                 {{"file", key_file.string()}});
    return;
  }
  throw StoreError(fmt::format(
      "its key file {} {}. Put the right one back. If it is lost, start once with "
      "--start-without-key "
      "(or PARLOUR_START_WITHOUT_KEY=1), which voids the rounds in play",
      key_file.string(), missing ? "is missing" : "is not the one that it was written with"));
}

void RecordKey(Database& database, const RecordCipher& cipher) {
  std::string plain;
  if (Query row = database.Prepare("SELECT sealed FROM key_check");
      row.Next() && cipher.Open(row.Bytes(0), kKeyCheckContext, plain))
    return;
  const std::string sealed = cipher.Seal("", kKeyCheckContext);
  database.Run("REPLACE INTO key_check (rowid, sealed) VALUES (1, ?)", Blob{sealed});
}

}  // namespace parlour::store
