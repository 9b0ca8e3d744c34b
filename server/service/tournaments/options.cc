#include "server/service/tournaments/options.h"

#include "common/options/tables.h"
#include "common/text/text.h"
#include "common/tournament/pairing.h"
#include "server/games/catalogue.h"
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
    return Refuse(reason::kBadName,
                  "A tournament's name has 1 to {most} characters, and that has {length}.",
                  "most"_a = kLongestTitle, "length"_a = length);
  static constexpr auto kRules =
      std::to_array<options::Rule>({{"format", 1},
                                    {"wait_seconds", 120, 1, 3'600},
                                    {"break_seconds", 15, 0, 3'600},
                                    {"swiss_rounds", {}, 1, kMostEntrants / 2}});
  if (const auto applied = options::Apply(kRules, options); !applied)
    return applied.error().refusal;
  auto config = room::ResolveConfig(options.config(), /*tournament=*/true);
  PARLOUR_TRY(config);
  if (config->has_hidden())
    return Refuse(reason::kBadConfig, "A tournament cannot have its organiser's own puzzles.");
  const auto game = FindGame(config->game_case())->start(*config);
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
