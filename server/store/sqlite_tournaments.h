// Tournaments in SQL.
#pragma once

#include "server/service/tournaments/tournament_store.h"
#include "server/store/transactions.h"

namespace parlour::store {

// Deletes the tournaments that the player made and in which nobody else has a part. It runs inside
// its caller's transaction.
void DeleteTournamentsOnlyOf(Database& database, const std::string& organiser);

// It too runs inside its caller's transaction.
void UpdateTournament(Database& database, const TournamentUpdate& update);

class SqliteTournaments final : public TournamentStore {
 public:
  explicit SqliteTournaments(Transactions& transactions) : transactions_(transactions) {}

  Result<std::string> Add(const std::string& id, const parlour::v1::Tournament& tournament,
                          Time unix_time) override;
  Result<> Update(const TournamentUpdate& update, Time unix_time) override;
  Result<bool> Refresh(StoredTournament& stored) override;
  Result<std::optional<StoredTournament>> Find(const std::string& code) override;
  Result<std::vector<parlour::v1::Tournament>> WholeWith(const std::string& player) override;
  Result<std::vector<parlour::v1::Tournament>> ListFor(const std::string& player,
                                                       int limit) override;
  Result<std::vector<std::string>> InPlay() override;

 private:
  Transactions& transactions_;
};

}  // namespace parlour::store
