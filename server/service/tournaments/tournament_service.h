// The calls that make, enter, show and change tournaments.
#pragma once

#include "server/service/tournaments/runner.h"

namespace parlour {

class TournamentService {
 public:
  explicit TournamentService(const ServiceContext& context) : context_(context), runner_(context) {}

  Result<> Start() { return runner_.Review(); }
  void Stop(const Refusal& refusal) { runner_.Stop(refusal); }
  void EvictIdle() { runner_.EvictIdle(); }

  Result<v1::CreateTournamentResponse> CreateTournament(const Caller& caller,
                                                        const v1::CreateTournamentRequest& request);
  Result<v1::EnterTournamentResponse> EnterTournament(const Caller& caller,
                                                      const v1::EnterTournamentRequest& request);
  Result<v1::GetTournamentResponse> GetTournament(const Caller& caller,
                                                  const v1::GetTournamentRequest& request);
  void WatchTournament(const Caller& caller, const v1::WatchTournamentRequest& request,
                       Reply<v1::WatchTournamentResponse> reply);
  Result<v1::ListTournamentsResponse> ListTournaments(const Caller& caller,
                                                      const v1::ListTournamentsRequest& request);
  Result<v1::UpdateTournamentResponse> UpdateTournament(const Caller& caller,
                                                        const v1::UpdateTournamentRequest& request);

 private:
  using Snapshot = TournamentRunner::Snapshot;

  // Finds a tournament that the caller may see. A wrong code counts towards their limit on wrong
  // guesses. A caller who has a `known_revision` of it has found it before.
  Result<Snapshot> Find(const Caller& caller, const std::string& typed_code,
                        std::int64_t known_revision = 0);
  // The same, and an entrant who calls this is taken to have come.
  Result<Snapshot> Attend(const Caller& caller, const std::string& typed_code,
                          std::int64_t known_revision = 0);
  // Returns the caller's view after the change.
  Result<v1::Tournament> Change(const Caller& caller, const std::string& typed_code,
                                const TournamentRunner::Change& change);
  v1::Tournament ViewFor(const Caller& caller, const tournament::Snapshot& snapshot) const;
  Result<v1::WatchTournamentResponse> ChangesFor(const Caller& caller,
                                                 const v1::WatchTournamentRequest& request,
                                                 const Result<Snapshot>& snapshot) const;
  Result<> Update(const Caller& caller, const v1::UpdateTournamentRequest& request,
                  StoredTournament& stored) const;
  bool Organises(const Caller& caller, const v1::Tournament& tournament) const;
  Result<std::vector<double>> RatingsOfEntrants(const v1::Tournament& tournament) const;
  std::string RoomOf(const tournament::Snapshot& snapshot, const std::string& player) const;

  ServiceContext context_;
  TournamentRunner runner_;
};

}  // namespace parlour
