// SQLite's handles as C++ objects. Failures throw StoreError, which never leaves this folder.
#pragma once

#include <sqlite3.h>

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::store {

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What was read is not what was written. Any other StoreError may pass, as a full disk does.
class DamageError : public StoreError {
 public:
  using StoreError::StoreError;
};

// Binds as a blob, where a plain string binds as text.
struct Blob {
  std::string_view bytes;
};

// One run of a prepared statement. Bound strings must outlive it.
class Query {
 public:
  explicit Query(sqlite3_stmt* statement) : statement_(statement) {}

  bool Next();

  std::int64_t Integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }
  double Real(int column) const { return sqlite3_column_double(statement_.get(), column); }
  std::string_view Bytes(int column) const;

  // Each binds the next parameter.
  void Bind(std::int64_t value);
  void Bind(double value);
  void Bind(std::string_view text);
  void Bind(Blob blob);

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }
  };
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  int bound_ = 0;
};

// Runs the query to its end.
inline std::vector<std::string> FirstColumn(Query query) {
  std::vector<std::string> texts;
  while (query.Next()) texts.emplace_back(query.Bytes(0));
  return texts;
}

// A connection, for one thread at a time.
class Database {
 public:
  Database(const std::filesystem::path& name, int flags);

  void Script(const std::string& sql);

  // The prepared statement is cached by the address of `sql`, so pass a string literal.
  template <typename... Values>
  Query Prepare(const char* sql, const Values&... values) {
    Query query(CachedStatement(sql));
    (query.Bind(values), ...);
    return query;
  }

  template <typename... Values>
  void Run(const char* sql, const Values&... values) {
    Prepare(sql, values...).Next();
  }

  // The first column of the first row, or 0.
  std::int64_t Number(const char* sql);

  std::int64_t last_row() const { return sqlite3_last_insert_rowid(connection_.get()); }
  bool read_only() const { return sqlite3_db_readonly(connection_.get(), "main") == 1; }
  void RollBack() noexcept;

  // Moves the write-ahead log into the database file, and with `truncate` also empties the log's
  // file. It waits for nobody, and returns false if a reader was in the way.
  bool Checkpoint(bool truncate);

  // The database file itself, without the write-ahead log.
  sqlite3_file& File();

  // Whether closing moves the write-ahead log into the database file.
  void CheckpointOnClose(bool wanted);

 private:
  sqlite3_stmt* CachedStatement(const char* sql);

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, &sqlite3_close};
  std::map<const char*, std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>> statements_;
};

// Rolls back unless it is committed.
class Transaction {
 public:
  // A writer takes its lock at once. SQLite does not wait for a lock that is asked for after a
  // read.
  explicit Transaction(Database& database) : database_(database) {
    database_.Run(database_.read_only() ? "BEGIN" : "BEGIN IMMEDIATE");
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() { database_.RollBack(); }

  void Commit() { database_.Run("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace parlour::store
