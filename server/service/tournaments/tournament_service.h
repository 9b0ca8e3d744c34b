// The calls that make, enter, show and change tournaments.
#pragma once

#include "server/service/tournaments/runner.h"

namespace parlour {

class TournamentService {
 public:
  explicit TournamentService(const ServiceContext& context) : context_(context), runner_(context) {}

  Result<> Start() { return runner_.RunAllSoon(); }

  Result<v1::CreateTournamentResponse> CreateTournament(const Caller& caller,
                                                        const v1::CreateTournamentRequest& request);
  Result<v1::EnterTournamentResponse> EnterTournament(const Caller& caller,
                                                      const v1::EnterTournamentRequest& request);
  Result<v1::GetTournamentResponse> GetTournament(const Caller& caller,
                                                  const v1::GetTournamentRequest& request);
  Result<v1::ListTournamentsResponse> ListTournaments(const Caller& caller,
                                                      const v1::ListTournamentsRequest& request);
  Result<v1::UpdateTournamentResponse> UpdateTournament(const Caller& caller,
                                                        const v1::UpdateTournamentRequest& request);

 private:
  // Gives the caller's view after the change. A wrong code counts towards their limit on wrong
  // guesses.
  Result<v1::Tournament> Change(const Caller& caller, const std::string& typed_code,
                                const TournamentRunner::Change& change);
  bool Organises(const Caller& caller, const v1::Tournament& tournament) const;
  // Forfeits the match that the player is in, so that withdrawing does not save their rating.
  void LeaveMatch(const v1::Tournament& tournament, const v1::Player& player) const;
  Result<std::vector<double>> RatingsOfEntrants(const v1::Tournament& tournament) const;
  std::string RoomOf(const v1::Tournament& tournament, const std::string& player) const;

  ServiceContext context_;
  TournamentRunner runner_;
};

}  // namespace parlour
