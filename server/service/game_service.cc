#include "server/service/game_service.h"

#include "server/service/groups/apply_roster.h"

namespace parlour {

GameService::GameService(Journal& journal, Clock& clock, Random& random, const Limits& limits,
                         std::string server_password, AlertPolicy alerts, Stores stores)
    : context_{.journal = journal, .clock = clock, .random = random, .limits = LiveLimits(limits)},
      throttle_(clock, limits),
      players_(journal, clock, random, context_.limits, throttle_),
      loader_(context_),
      alerts_(std::move(alerts)),
      stores_(std::move(stores)) {
  authorizer_.SetServerPassword(std::move(server_password));
}

Result<> GameService::Start() {
  if (stores_.groups != nullptr) PARLOUR_TRY(context_.rosters.Reload(*stores_.groups));
  PARLOUR_TRY(loader_.LoadLiveRooms());
  // The server may have stopped between a change to a group and its effect on the rooms.
  for (const auto& room : context_.directory.OfGroup(""))
    room->Act({}, {}, FollowingRoster(context_.rosters), [](const auto& /*outcome*/) {});
  PARLOUR_TRY(part<TournamentService>().Start());
  CleanUp();
  return Ok{};
}

void GameService::Reconfigure(const Limits& limits, std::string server_password) {
  context_.limits.Set(limits);
  throttle_.SetLimits(limits);
  authorizer_.SetServerPassword(std::move(server_password));
}

void GameService::Stop() {
  authorizer_.Stop();
  context_.slow_work.Stop(Stopping());
  part<TournamentService>().Stop(Stopping());
  for (const auto& room : context_.directory.All()) {
    room->EndStreams(Stopping());
  }
}

void GameService::CleanUp() {
  players_.EvictIdle();
  throttle_.EvictIdle();
  context_.slow_work.EvictIdle();
  part<TournamentService>().EvictIdle();
  loader_.Prune();
  context_.clock.At(context_.clock.Now() + std::chrono::seconds(30), [this] { CleanUp(); });
}

}  // namespace parlour
