#include "client/console/commands/ratings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "client/console/commands/api_json.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/output_file.h"
#include "client/console/commands/sign_in.h"
#include "client/console/games/catalogue.h"
#include "client/console/session/wording/match_wording.h"
#include "common/lists/csv.h"
#include "common/text/nearest.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

struct RatingsArguments {
  std::optional<v1::Game> game;  // Absent for all of them.
  std::string player;            // A name or an id.
  bool mine = false;
  bool hosted = false;
  std::optional<std::string> csv;
};

using RatingsByGame = std::map<v1::Game, std::vector<v1::Rating>>;

constexpr std::size_t kRecentMatches = 20;
constexpr std::size_t kMatchesSearched = 500;  // When only one game's matches are wanted.

ApiResult<RatingsByGame> FetchRatings(const ApiClient& api, const RatingsArguments& ranking) {
  RatingsByGame all;
  for (const GameUi* ui : GameUis()) {
    const v1::Game game = ui->Info().game;
    if (ranking.game && *ranking.game != game) continue;
    auto ratings = api.ListRatings(game);
    PARLOUR_TRY(ratings);
    all[game] = *std::move(ratings);
  }
  return all;
}

// Two deviations each way are a 95% confidence interval.
std::string RatingText(const v1::Rating& rating) {
  return fmt::format("{:.0f} ± {:.0f}", rating.rating(), 2 * rating.deviation());
}

void PrintRatingsAsJson(const RatingsByGame& all) {
  for (const auto& [game, ratings] : all) {
    for (const v1::Rating& rating : ratings) {
      Json line = {{"game", v1::Game_Name(game)}};
      line.update(ApiJson(rating));
      PrintJson(line);
    }
  }
}

std::string RatingsAsCsv(const RatingsByGame& all) {
  std::string csv = fmt::format("{}name,game,rank,rating,deviation,matches\r\n", kByteOrderMark);
  for (const auto& [game, ratings] : all) {
    int rank = 0;
    for (const v1::Rating& rating : ratings) {
      csv += fmt::format("{},{},{},{:.0f},{:.0f},{}\r\n", TextCell(rating.player().name()),
                         UiOf(game).Info().name, ++rank, rating.rating(), rating.deviation(),
                         rating.matches());
    }
  }
  return csv;
}

Lines RatingTables(const RatingsByGame& all) {
  Lines lines;
  for (const auto& [game, ratings] : all) {
    if (ratings.empty()) continue;
    std::vector<Lines> rows = {{"Rank", "Player", "Rating", "Matches"}};
    for (const v1::Rating& rating : ratings) {
      rows.push_back({std::to_string(rows.size()), rating.player().name(), RatingText(rating),
                      std::to_string(rating.matches())});
    }
    if (!lines.empty()) lines.emplace_back();
    lines.push_back(fmt::format("{}:", GameTitle(game)));
    Append(lines, Tabulated(rows));
  }
  if (lines.empty()) {
    return {"Nobody has a rating yet. It takes a finished match between two or more people."};
  }
  return lines;
}

// A name is unique only within a room, so it may be that of several players.
ApiResult<std::vector<v1::Player>> PlayersCalled(const std::string& name,
                                                 const RatingsByGame& all) {
  std::vector<v1::Player> players;
  std::vector<std::string> names;
  for (const auto& [game, ratings] : all) {
    for (const v1::Rating& rating : ratings) {
      const v1::Player& player = rating.player();
      names.push_back(player.name());
      if ((Folded(player.name()) == Folded(name) || player.id() == name) &&
          std::ranges::count(players, player.id(), &v1::Player::id) == 0) {
        players.push_back(player);
      }
    }
  }
  if (!players.empty()) return players;
  const auto meant = Nearest(name, names);
  return Failure{.message = fmt::format(
                     "Nobody called {} has a rating{}. {}", Excerpt(name),
                     all.size() == 1 ? " at that game" : "",
                     meant ? fmt::format("Did you mean {}?", *meant)
                           : "Leave out --player to see who has, or use --mine for your matches.")};
}

ApiResult<std::vector<v1::Match>> RecentMatches(const ApiClient& api, const v1::Player& player,
                                                std::optional<v1::Game> game) {
  const std::size_t most = game ? kMatchesSearched : kRecentMatches;
  v1::ListMatchesRequest request;
  request.set_player(player.id());
  request.set_page_size(static_cast<int>(most));
  auto matches = api.ListMatches(request, most);
  PARLOUR_TRY(matches);
  std::erase_if(*matches,
                [&](const v1::Match& one) { return game && one.result().game() != *game; });
  matches->resize(std::min(matches->size(), kRecentMatches));
  return matches;
}

Lines MatchRow(const v1::Match& match, const v1::Player& player) {
  const v1::MatchResult& result = match.result();
  Lines row = {DescribeTime(match.unix_time_ms()),
               std::string(GameTitle(result.game())),
               match.room_code(),
               std::to_string(result.match()),
               "",
               "",
               "unrated"};
  for (const v1::Score& score : result.scores()) {
    if (score.player().id() != player.id()) continue;
    row[4] = fmt::format("{} of {}", PlaceOf(score, result), result.scores_size());
    row[5] = std::to_string(score.points());
  }
  for (const v1::RatingChange& change : match.rating_changes()) {
    if (change.player().id() != player.id()) continue;
    const long after = std::lround(change.after());
    row[6] = fmt::format("{} ({:+})", after, after - std::lround(change.before()));
  }
  if (result.corrected()) row[6] += ", corrected";
  return row;
}

Lines RecordLines(const v1::Player& player, const RatingsByGame& all,
                  const std::vector<v1::Match>& matches) {
  if (matches.empty()) return {fmt::format("{} has no finished match to show.", player.name())};
  std::vector<Lines> standings;
  for (const auto& [game, ratings] : all) {
    for (std::size_t rank = 0; rank < ratings.size(); ++rank) {
      if (ratings[rank].player().id() != player.id()) continue;
      standings.push_back({std::string(GameTitle(game)), RatingText(ratings[rank]),
                           fmt::format("rank {} of {}", rank + 1, ratings.size())});
    }
  }
  std::vector<Lines> rows = {{"Ended", "Game", "Room", "Match", "Place", "Points", "Rating"}};
  for (const v1::Match& match : matches) rows.push_back(MatchRow(match, player));
  Lines lines = {player.name() + (standings.empty() ? " has no rating yet." : ":")};
  Append(lines, Tabulated(standings));
  lines.emplace_back("Recent matches:");
  Append(lines, Tabulated(rows));
  return lines;
}

ApiResult<> ShowRecords(const ApiClient& api, const RatingsArguments& ranking,
                        const RatingsByGame& all, bool json) {
  const auto players =
      ranking.mine ? std::vector{api.player()} : PlayersCalled(ranking.player, all);
  PARLOUR_TRY(players);
  for (const v1::Player& player : *players) {
    const auto matches = RecentMatches(api, player, ranking.game);
    PARLOUR_TRY(matches);
    if (json) {
      for (const v1::Match& match : *matches) {
        Json object = ApiJson(match);
        object["player"] = ApiJson(player);
        PrintJson(object);
      }
      continue;
    }
    if (players->size() > 1)
      PrintLines({"", fmt::format("The player with the id {}", player.id())});
    PrintLines(RecordLines(player, all, *matches));
  }
  return Ok{};
}

ApiResult<> ShowHosted(const ApiClient& api, const RatingsArguments& ranking, bool json) {
  v1::ListMatchesRequest request;
  request.set_hosted(true);
  const auto matches = api.ListMatches(request, kMatchesSearched);
  PARLOUR_TRY(matches);
  std::vector<Lines> rows = {{"Ended", "Game", "Players", "For its mark sheet"}};
  for (const v1::Match& match : *matches) {
    const v1::MatchResult& result = match.result();
    if (ranking.game && result.game() != *ranking.game) continue;
    if (json) PrintJson(ApiJson(match));
    rows.push_back({match.in_play() ? "in play" : DescribeTime(match.unix_time_ms()),
                    std::string(GameTitle(result.game())), std::to_string(result.scores_size()),
                    fmt::format("replay {} --match {} --marks", match.room_id(), result.match())});
  }
  if (!json)
    PrintLines(rows.size() > 1 ? Tabulated(rows) : Lines{"You have hosted no finished match."});
  return Ok{};
}

ApiResult<> ShowRatings(const ApiClient& api, const RatingsArguments& ranking, bool json) {
  if (ranking.hosted) return ShowHosted(api, ranking, json);
  const auto all = FetchRatings(api, ranking);
  PARLOUR_TRY(all);
  if (ranking.csv) {
    if (ExportText(*ranking.csv, RatingsAsCsv(*all), "The ratings") == Exit::kDone) return Ok{};
    return Failure{.message = "Nothing was exported."};
  }
  if (ranking.mine || !ranking.player.empty()) return ShowRecords(api, ranking, *all, json);
  if (json) {
    PrintRatingsAsJson(*all);
  } else {
    PrintLines(RatingTables(*all));
  }
  return Ok{};
}

Exit RunRatings(const RatingsArguments& ranking, Options& options, Keyboard& keyboard) {
  if (options.json && ranking.csv)
    return PrintError("Give --csv or --json, not both.", Exit::kWrongUsage);
  const auto server = ServerWithResults(options, keyboard);
  if (!server) return PrintError(server.error().message);
  if (!ranking.mine && !ranking.hosted && ranking.player.empty()) {
    const auto known = SignInIfKnown(options, *server, keyboard);
    const auto shown = known ? ShowRatings(*known, ranking, options.json) : known.error();
    if (shown) return Exit::kDone;
    if (!WantsSignIn(shown.error())) return PrintError(shown.error().message);
  }
  const auto player = SignInToRead(options, *server, keyboard);
  if (!player) return PrintError(player.error().message);
  const auto shown = ShowRatings(player->api, ranking, options.json);
  return shown ? Exit::kDone : PrintError(shown.error().message);
}

}  // namespace

void AddRatingsCommand(CommandTable& commands) {
  auto& ranking = commands.NewArguments<RatingsArguments>();
  CLI::App& app = commands.Add({.name = "ratings",
                                .help = "Show ratings, or a player's recent matches",
                                .prints_json = true},
                               std::bind_front(RunRatings, std::cref(ranking)));
  std::map<std::string, v1::Game> games;
  for (const GameUi* game : GameUis()) games.emplace(game->Info().name, game->Info().game);
  AddChoice<v1::Game>(
      app, "GAME", games, [&ranking](v1::Game game) { ranking.game = game; },
      "The game (all of them)");
  app.add_option("--player", ranking.player, "Show this player's recent matches")
      ->type_name("NAME")
      ->check(NotEmpty);
  app.add_flag("--mine", ranking.mine, "Show your own")->excludes("--player");
  app.add_flag("--hosted", ranking.hosted, "List the matches that you hosted")
      ->excludes("--player", "--mine");
  AddOutput(app, "--csv", ranking.csv, "Export the ratings")
      ->excludes("--player", "--mine", "--hosted");
  commands.AddLanFlag(app, "Read the games that this computer hosted with --lan");
}

}  // namespace parlour::client
