// The interface to the storage of tournaments.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/result/result.h"
#include "parlour/v1/tournament_service.pb.h"
#include "server/service/clock.h"

namespace parlour {

struct StoredTournament {
  v1::Tournament tournament;
  std::set<std::string> gone;  // The ids of those in it who are banned or have been erased.
};

// What one change to a tournament stores, in one transaction.
struct TournamentUpdate {
  struct PlacedPairing {
    int round = 0;  // From 0, as is `place`.
    int place = 0;
    v1::Pairing pairing;
  };

  v1::Tournament tournament;            // Without its rounds.
  std::vector<PlacedPairing> pairings;  // Those that are new or have changed.
  // By room, the ids of the winners of a match whose result has been corrected.
  std::map<std::string, std::set<std::string>> corrections;
};

// It stores no names, and gives each player the one that they have now, or in a group's tournament
// the one in its list.
class TournamentStore {
 public:
  virtual ~TournamentStore() = default;

  // Gives the code of the tournament that has this id, which is an earlier one's if the request is
  // a repeat. Empty if another has the code.
  virtual Result<std::string> Add(const std::string& id, const v1::Tournament& tournament,
                                  Time unix_time) = 0;
  virtual Result<> Update(const TournamentUpdate& update, Time unix_time) = 0;
  // Reads the names and `gone` again. False if the tournament has been deleted.
  virtual Result<bool> Refresh(StoredTournament& stored) = 0;
  virtual Result<std::optional<StoredTournament>> Find(const std::string& code) = 0;
  // The latest that the player runs, has entered or may enter through their group, without entrants
  // or rounds.
  virtual Result<std::vector<v1::Tournament>> ListFor(const std::string& player, int limit) = 0;
  // The latest 1,000 that the player made or entered.
  virtual Result<std::vector<v1::Tournament>> WholeWith(const std::string& player) = 0;
  // The codes of those that have started and not finished.
  virtual Result<std::vector<std::string>> InPlay() = 0;
};

}  // namespace parlour
