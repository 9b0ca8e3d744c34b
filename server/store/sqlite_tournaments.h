// Tournaments in SQL.
#pragma once

#include "server/service/tournaments/tournament_store.h"
#include "server/store/transactions.h"

namespace parlour::store {

class SqliteTournaments final : public TournamentStore {
 public:
  explicit SqliteTournaments(Transactions& transactions) : transactions_(transactions) {}

  Result<std::string> Add(const std::string& id, const parlour::v1::Tournament& tournament,
                          Time unix_time) override;
  Result<> Update(const parlour::v1::Tournament& tournament, Time unix_time) override;
  Result<std::optional<parlour::v1::Tournament>> Find(const std::string& code) override;
  Result<std::vector<parlour::v1::Tournament>> ListFor(const std::string& player,
                                                       int limit) override;
  Result<std::vector<std::string>> InPlay() override;

 private:
  Transactions& transactions_;
};

}  // namespace parlour::store
