#include "server/store/sqlite_accounts.h"

#include "server/store/rating_tables.h"
#include "server/store/room_tables.h"

namespace parlour::store {

void InsertPlayer(Database& database, const parlour::v1::Player& player) {
  database.Run("INSERT INTO players (id, name) VALUES (?, ?)", player.id(), player.name());
}

void InsertToken(Database& database, const std::string& player, const std::string& token_hash) {
  database.Run("INSERT INTO tokens (hash, player) VALUES (?, ?)", Blob{token_hash}, player);
}

std::optional<parlour::v1::Player> PlayerWithToken(Database& database,
                                                   const std::string& token_hash) {
  Query row = database.Prepare(
      "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = ?", Blob{token_hash});
  return row.Next() ? std::optional(PlayerAt(row, 0)) : std::nullopt;
}

parlour::v1::Player PlayerAt(const Query& row, int column) {
  parlour::v1::Player player;
  player.set_id(std::string(row.Bytes(column)));
  player.set_name(std::string(row.Bytes(column + 1)));
  return player;
}

bool IsBanned(Database& database, const std::string& player) {
  return database.Prepare("SELECT 1 FROM players WHERE id = ? AND banned", player).Next();
}

void DeleteTokensOf(Database& database, const std::string& player) {
  database.Run("DELETE FROM tokens WHERE player = ?", player);
  database.Run("DELETE FROM sign_in_codes WHERE player = ?", player);
}

void RenameAccount(Database& database, const parlour::v1::Player& player) {
  database.Run("UPDATE players SET name = ? WHERE id = ?", player.name(), player.id());
  database.Run("UPDATE ratings SET name = ? WHERE player = ?", player.name(), player.id());
}

Result<> SqliteAccounts::Rename(const parlour::v1::Player& player) {
  return transactions_.Write([&](Database& database) { RenameAccount(database, player); });
}

Result<std::map<std::string, parlour::v1::Rating>> SqliteAccounts::RatingsOf(
    const std::string& player) {
  return transactions_.Read([&](Database& database) { return PlayerRatings(database, player); });
}

Result<std::optional<StoredRoom>> SqliteAccounts::NextRoomWith(const std::string& player,
                                                               std::int64_t after_key) {
  return transactions_.Read(
      [&](Database& database) { return FindRoomWith(database, player, after_key); });
}

Result<> SqliteAccounts::SetSignInCode(const std::string& player, const std::string& code,
                                       Time expires) {
  const std::string digest = cipher_.Digest(code);
  return transactions_.Write([&](Database& database) {
    database.Run("REPLACE INTO sign_in_codes VALUES (?, ?, ?)", player, Blob{digest},
                 expires.count());
  });
}

Result<std::optional<parlour::v1::Player>> SqliteAccounts::SignIn(const std::string& code,
                                                                  const std::string& token_hash,
                                                                  Time now) {
  constexpr std::int64_t kMostTokens = 20;
  const std::string digest = cipher_.Digest(code);
  return transactions_.Write([&](Database& database) -> std::optional<parlour::v1::Player> {
    std::optional<parlour::v1::Player> player;
    if (Query row = database.Prepare(
            "SELECT id, name FROM players WHERE id IN ("
            "SELECT player FROM members WHERE code_digest = ?1 UNION "
            "SELECT player FROM sign_in_codes WHERE digest = ?1 AND expires_ms > ?2)",
            Blob{digest}, now.count());
        row.Next()) {
      player = PlayerAt(row, 0);
    }
    if (!player) return std::nullopt;
    database.Run("DELETE FROM sign_in_codes WHERE digest = ?", Blob{digest});
    InsertToken(database, player->id(), token_hash);
    database.Run(
        "DELETE FROM tokens WHERE key IN (SELECT key FROM tokens WHERE player = ? ORDER BY key "
        "DESC LIMIT -1 OFFSET ?)",
        player->id(), kMostTokens);
    return player;
  });
}

Result<std::vector<std::string>> SqliteAccounts::TokenHashes(const std::string& player) {
  return transactions_.Read([&](Database& database) {
    std::vector<std::string> hashes;
    for (Query row = database.Prepare("SELECT hash FROM tokens WHERE player = ?", player);
         row.Next();)
      hashes.emplace_back(row.Bytes(0));
    return hashes;
  });
}

}  // namespace parlour::store
