#include "server/store/sqlite.h"

#include <cerrno>
#include <system_error>

#include "common/platform/files.h"

namespace parlour::store {
namespace {

constexpr int kBusyMilliseconds = 2'000;

void Check(sqlite3* connection, int status) {
  if (status == SQLITE_OK) return;
  const std::string message = sqlite3_errmsg(connection);
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) throw DamageError(message);
  const int cause =
      status == SQLITE_IOERR || status == SQLITE_CANTOPEN ? sqlite3_system_errno(connection) : 0;
  if (status == SQLITE_FULL || platform::MeansDiskFull(cause))
    throw StoreError("the disk is full. Free some space");
  throw StoreError(cause == 0 ? message
                              : message + " (" + std::system_category().message(cause) + ")");
}

}  // namespace

bool Query::Next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE)
    Check(sqlite3_db_handle(statement_.get()), status);
  return status == SQLITE_ROW;
}

std::string_view Query::Bytes(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Query::Bind(std::int64_t value) {
  Check(sqlite3_db_handle(statement_.get()), sqlite3_bind_int64(statement_.get(), ++bound_, value));
}

void Query::Bind(double value) {
  Check(sqlite3_db_handle(statement_.get()),
        sqlite3_bind_double(statement_.get(), ++bound_, value));
}

void Query::Bind(std::string_view text) {
  Check(sqlite3_db_handle(statement_.get()),
        sqlite3_bind_text64(statement_.get(), ++bound_, text.data(), text.size(), SQLITE_STATIC,
                            SQLITE_UTF8));
}

void Query::Bind(Blob blob) {
  Check(sqlite3_db_handle(statement_.get()),
        sqlite3_bind_blob64(statement_.get(), ++bound_, blob.bytes.data(), blob.bytes.size(),
                            SQLITE_STATIC));
}

Database::Database(const std::filesystem::path& name, int flags) {
  sqlite3* connection = nullptr;
  const int status =
      sqlite3_open_v2(name.string().c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  Check(connection, status);
  sqlite3_busy_timeout(connection, kBusyMilliseconds);
}

void Database::Script(const std::string& sql) {
  Check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::Number(const char* sql) {
  Query query = Prepare(sql);
  return query.Next() ? query.Integer(0) : 0;
}

void Database::RollBack() noexcept {
  if (sqlite3_get_autocommit(connection_.get()) != 0) return;
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

bool Database::Checkpoint(bool truncate) {
  int frames = 0;
  int moved = 0;
  sqlite3_busy_timeout(connection_.get(), 0);
  const int status = sqlite3_wal_checkpoint_v2(
      connection_.get(), "main", truncate ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_PASSIVE,
      &frames, &moved);
  sqlite3_busy_timeout(connection_.get(), kBusyMilliseconds);
  if (status == SQLITE_BUSY) return false;
  Check(connection_.get(), status);
  return moved == frames;
}

sqlite3_file& Database::File() {
  sqlite3_file* file = nullptr;
  Check(connection_.get(),
        sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER,
                             static_cast<void*>(&file)));
  return *file;
}

void Database::CheckpointOnClose(bool wanted) {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr);
}

sqlite3_stmt* Database::CachedStatement(const char* sql) {
  if (const auto known = statements_.find(sql); known != statements_.end())
    return known->second.get();
  sqlite3_stmt* statement = nullptr;
  Check(connection_.get(), sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT,
                                              &statement, nullptr));
  statements_.try_emplace(sql, statement, &sqlite3_finalize);
  return statement;
}

}  // namespace parlour::store
