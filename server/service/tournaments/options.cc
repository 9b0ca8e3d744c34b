#include "server/service/tournaments/options.h"

#include "common/text/text.h"
#include "common/tournament/pairing.h"
#include "server/games/catalogue.h"
#include "server/games/options.h"
#include "server/room/config.h"

namespace parlour::tournament {
namespace {

bool PlayersTakeTurnsAsSetter(Game& game) {
  v1::Event::RoundStarted round;
  for (const char* id : {"first", "second"}) round.add_players()->set_id(id);
  *round.mutable_leader() = round.players(0);
  game.StartRound(round, {});
  return game.LeaderSets();
}

}  // namespace

Result<ResolvedOptions> ResolveOptions(v1::TournamentOptions options) {
  constexpr std::size_t kLongestTitle = 60;
  options.set_name(CleanLine(options.name()));
  if (const std::size_t length = CountCharacters(options.name());
      length == 0 || length > kLongestTitle)
    return Refuse(reason::kBadName, "A tournament's name has 1 to {} characters, and that has {}.",
                  kLongestTitle, length);
  PARLOUR_TRY(ResolveEnums(options));
  PARLOUR_TRY(
      ResolveNumbers(options, {{"wait_seconds", 120, 1, 3'600}, {"break_seconds", 15, 0, 3'600}}));
  if (options.has_swiss_rounds())
    PARLOUR_TRY(ResolveNumbers(options, {{"swiss_rounds", 1, 1, kMostEntrants / 2}}));
  options.mutable_config()->set_seats(2);
  auto config = room::ResolveConfig(options.config());
  PARLOUR_TRY(config);
  if (!config->clocks() || config->has_hidden() || config->has_teams() || config->wait_for_host()) {
    return Refuse(reason::kBadConfig,
                  "A tournament's matches need clocks, and have no seed, own puzzles, teams or "
                  "wait for a host.");
  }
  const auto game = FindGame(config->game_case())->start(*config);
  if (!game->Rated()) {
    return Refuse(reason::kBadConfig,
                  "A tournament needs a mode that is rated. Magic lists, practice and secrets that "
                  "a host sets are not. For numbers, choose the mode higher-lower.");
  }
  std::string notice;
  if (config->rounds() % 2 == 1 && PlayersTakeTurnsAsSetter(*game)) {
    notice = fmt::format("A match has {} rounds, not {}, so that both players set equally often.",
                         config->rounds() + 1, config->rounds());
    config->set_rounds(config->rounds() + 1);
  }
  *options.mutable_config() = *config;
  options.DiscardUnknownFields();
  return ResolvedOptions{std::move(options), std::move(notice)};
}

}  // namespace parlour::tournament
