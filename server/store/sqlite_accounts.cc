#include "server/store/sqlite_accounts.h"

#include "server/store/mark_tables.h"
#include "server/store/rating_tables.h"
#include "server/store/room_tables.h"

namespace parlour::store {

namespace {

// A dropped member keeps their code, so that restoring them needs no new slip, but it does not
// work.
std::optional<parlour::v1::Player> OwnerOfCode(Database& database, const std::string& digest,
                                               Time now) {
  constexpr const char* kOwner = R"sql(
    SELECT id, name FROM players WHERE id IN (
      SELECT player FROM lasting_codes AS code WHERE digest = ?1 AND (
        EXISTS (SELECT 1 FROM current_members WHERE player = code.player) OR
        NOT EXISTS (SELECT 1 FROM members WHERE player = code.player))
      UNION SELECT player FROM sign_in_codes WHERE digest = ?1 AND expires_ms > ?2))sql";
  Query row = database.Prepare(kOwner, Blob{digest}, now.count());
  return row.Next() ? std::optional(PlayerAt(row, 0)) : std::nullopt;
}

parlour::v1::GroupRole RoleOfAccount(Database& database, const std::string& player) {
  if (CameFromList(database, player)) return parlour::v1::GROUP_ROLE_MEMBER;
  constexpr const char* kOrganises = R"sql(
    SELECT 1 FROM lasting_codes WHERE player = ?1
    UNION ALL SELECT 1 FROM current_organisers WHERE player = ?1
    UNION ALL SELECT 1 FROM sets WHERE owner = ?1
UNION ALL SELECT 1 FROM tournaments WHERE organiser = ?1)sql";
  return database.Prepare(kOrganises, player).Next() ? parlour::v1::GROUP_ROLE_ORGANISER
                                                     : parlour::v1::GROUP_ROLE_UNSPECIFIED;
}

}  // namespace

bool CameFromList(Database& database, const std::string& player) {
  return database.Prepare("SELECT 1 FROM members WHERE player = ?", player).Next();
}

void SetLastingCode(Database& database, const RecordCipher& cipher, const std::string& player,
                    const std::string& code) {
  database.Run("REPLACE INTO lasting_codes (player, digest, sealed) VALUES (?, ?, ?)", player,
               Blob{cipher.Digest(code)}, Blob{cipher.Seal(code, player)});
}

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

Result<bool> SqliteAccounts::Rename(const parlour::v1::Player& player) {
  return transactions_.Write([&](Database& database) {
    if (database.Prepare("SELECT 1 FROM players WHERE id = ? AND name_fixed", player.id()).Next())
      return false;
    RenameAccount(database, player);
    return true;
  });
}

Result<MarkPage> SqliteAccounts::MarksOf(const std::string& player, std::int64_t after, int limit) {
  return transactions_.Read(
      [&](Database& database) { return ReadPlayerMarks(database, player, after, limit); });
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

Result<std::string> SqliteAccounts::PlayerWithCode(const std::string& code, Time now) {
  const std::string digest = cipher_.Digest(code);
  return transactions_.Read([&](Database& database) -> std::string {
    return OwnerOfCode(database, digest, now).value_or(parlour::v1::Player()).id();
  });
}

Result<parlour::v1::SignInResponse> SqliteAccounts::SignIn(const std::string& code,
                                                           const std::string& token_hash,
                                                           Time now) {
  constexpr std::int64_t kMostTokens = 20;
  const std::string digest = cipher_.Digest(code);
  return transactions_.Write([&](Database& database) {
    parlour::v1::SignInResponse response;
    const auto player = OwnerOfCode(database, digest, now);
    if (!player) return response;
    *response.mutable_player() = *player;
    response.set_role(RoleOfAccount(database, player->id()));
    database.Run("DELETE FROM sign_in_codes WHERE digest = ?", Blob{digest});
    InsertToken(database, player->id(), token_hash);
    database.Run(
        "DELETE FROM tokens WHERE key IN (SELECT key FROM tokens WHERE player = ? ORDER BY key "
        "DESC LIMIT -1 OFFSET ?)",
        player->id(), kMostTokens);
    return response;
  });
}

Result<> SqliteAccounts::DeleteToken(const std::string& token_hash) {
  return transactions_.Write([&](Database& database) {
    database.Run("DELETE FROM tokens WHERE hash = ?", Blob{token_hash});
  });
}

Result<parlour::v1::OrganiserKey> SqliteAccounts::KeyOf(const std::string& player,
                                                        const std::string& fresh) {
  parlour::v1::OrganiserKey key;
  const auto needs_one = transactions_.Read([&](Database& database) {
    if (RoleOfAccount(database, player) != parlour::v1::GROUP_ROLE_ORGANISER) return false;
    Query row =
        database.Prepare("SELECT sealed, saved FROM lasting_codes WHERE player = ?", player);
    // One that was sealed under a lost key file no longer works either.
    if (!row.Next() || !cipher_.Open(row.Bytes(0), player, *key.mutable_code())) return true;
    key.set_saved(row.Integer(1) != 0);
    return false;
  });
  PARLOUR_TRY(needs_one);
  if (!*needs_one) return key;
  key.set_code(fresh);
  PARLOUR_TRY(transactions_.Write(
      [&](Database& database) { SetLastingCode(database, cipher_, player, fresh); }));
  return key;
}

Result<> SqliteAccounts::NoteKeySaved(const std::string& player) {
  return transactions_.Write([&](Database& database) {
    database.Run("UPDATE lasting_codes SET saved = 1 WHERE player = ?", player);
  });
}

Result<> SqliteAccounts::ReplaceKey(const std::string& player, const std::string& code,
                                    const std::string& kept_token_hash) {
  return transactions_.Write([&](Database& database) {
    SetLastingCode(database, cipher_, player, code);
    DeleteTokensOf(database, player);
    InsertToken(database, player, kept_token_hash);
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
