// Players, their tokens and their sign-in codes, in SQL.
#pragma once

#include "server/service/players/account_store.h"
#include "server/store/record_cipher.h"
#include "server/store/transactions.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.
void InsertPlayer(Database& database, const parlour::v1::Player& player);
void InsertToken(Database& database, const std::string& player, const std::string& token_hash);
std::optional<parlour::v1::Player> PlayerWithToken(Database& database,
                                                   const std::string& token_hash);

bool IsBanned(Database& database, const std::string& player);
// Whether they are a group's member, or ever were.
bool CameFromList(Database& database, const std::string& player);
// With their codes that work once.
void DeleteTokensOf(Database& database, const std::string& player);
void RenameAccount(Database& database, const parlour::v1::Player& player);
// Gives a member a code or an organiser a key, in place of any that they had.
void SetLastingCode(Database& database, const RecordCipher& cipher, const std::string& player,
                    const std::string& code);
// The player whose id and name are in this column of the row and the next.
parlour::v1::Player PlayerAt(const Query& row, int column);

class SqliteAccounts final : public AccountStore {
 public:
  SqliteAccounts(Transactions& transactions, const RecordCipher& cipher)
      : transactions_(transactions), cipher_(cipher) {}

  Result<bool> Rename(const parlour::v1::Player& player) override;
  Result<> SetSignInCode(const std::string& player, const std::string& code, Time expires) override;
  Result<std::string> PlayerWithCode(const std::string& code, Time now) override;
  Result<parlour::v1::SignInResponse> SignIn(const std::string& code, const std::string& token_hash,
                                             Time now) override;
  Result<> DeleteToken(const std::string& token_hash) override;
  Result<parlour::v1::OrganiserKey> KeyOf(const std::string& player,
                                          const std::string& fresh) override;
  Result<> NoteKeySaved(const std::string& player) override;
  Result<> ReplaceKey(const std::string& player, const std::string& code,
                      const std::string& kept_token_hash) override;
  Result<MarkPage> MarksOf(const std::string& player, std::int64_t after, int limit) override;
  Result<std::vector<std::string>> TokenHashes(const std::string& player) override;

  Result<std::map<std::string, parlour::v1::Rating>> RatingsOf(const std::string& player) override;
  Result<std::optional<StoredRoom>> NextRoomWith(const std::string& player,
                                                 std::int64_t after_key) override;

 private:
  Transactions& transactions_;
  const RecordCipher& cipher_;
};

}  // namespace parlour::store
