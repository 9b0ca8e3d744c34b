// Listing, banning, erasing and expiring players, in SQL.
#pragma once

#include <filesystem>
#include <mutex>

#include "server/service/admin/admin_store.h"
#include "server/store/record_cipher.h"
#include "server/store/transactions.h"

namespace parlour::store {

class SqliteAdmin final : public AdminStore {
 public:
  SqliteAdmin(Transactions& transactions, const RecordCipher& cipher, std::filesystem::path folder)
      : transactions_(transactions), cipher_(cipher), folder_(std::move(folder)) {}

  Result<std::vector<parlour::v1::Account>> Accounts(
      const parlour::v1::Player& after, int limit,
      const std::function<bool(const parlour::v1::Player&)>& wanted, bool only_organisers) override;
  Result<> SetBanned(const std::string& player, bool banned) override;
  Result<> DeleteTokens(const std::string& player) override;
  Result<> RenameEverywhere(const parlour::v1::Player& player) override;
  Result<std::vector<std::string>> BeginErasure(const std::string& player) override;
  Result<std::vector<std::string>> PendingErasures() override;
  Result<> FinishErasures(const std::vector<std::string>& players) override;
  std::vector<std::string> OtherFiles() override;
  Result<> NoteSeen(const std::vector<std::string>& players, Time now) override;
  Result<std::vector<std::string>> DeleteIdle(Time since) override;
  Result<> ReleaseSpace() override;

 private:
  Transactions& transactions_;
  const RecordCipher& cipher_;
  std::filesystem::path folder_;
  std::mutex rewriting_;
};

}  // namespace parlour::store
