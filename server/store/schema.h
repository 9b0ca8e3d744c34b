// The database's format: its version, its migrations, and checking a file before opening it.
#pragma once

#include <filesystem>
#include <span>

#include "server/store/sqlite.h"

namespace parlour::store {

struct Migration {
  const char* sql;
  void (*then)(Database&) = nullptr;  // For what must be read from stored messages.
};

// Step n takes a database from version n to n + 1. A released step is never edited.
std::span<const Migration> Migrations();

// A name under which opening the file for reading changes nothing in its folder.
std::string ReadOnlyUri(const std::filesystem::path& file);

// Throws, saying what is wrong, unless the file is absent, empty or a database that this server
// can open. It writes nothing.
void CheckDatabaseFile(const std::filesystem::path& file);

// Runs the steps that the database has not had yet, in one transaction.
void Migrate(Database& database, std::span<const Migration> steps = Migrations());

}  // namespace parlour::store
