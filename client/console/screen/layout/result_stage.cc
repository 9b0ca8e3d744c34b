#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include "client/console/games/catalogue.h"
#include "client/console/screen/drawing/shapes.h"
#include "client/console/screen/layout/stage.h"
#include "client/console/session/wording/match_wording.h"
#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

Revealed Reveal(const RoomState& state) {
  const v1::RoundResult& result = state.room().round_result();
  Revealed revealed = UiOf(result.reveal_case())
                          .Reveal(result, state)
                          .value_or(Revealed{.heading = "The round is over"});
  std::set<std::string> hinted;
  for (const v1::Player& player : result.hinted()) hinted.insert(player.name());
  if (!hinted.empty())
    revealed.remark +=
        fmt::format("{}Hints: {}", revealed.remark.empty() ? "" : " · ", fmt::join(hinted, ", "));
  if (result.withheld()) revealed.remark = "The solution comes after the due time.";
  if (!result.void_cause().empty())
    revealed.remark = "The round does not count. " + result.void_cause();
  return revealed;
}

Row NameOf(const v1::Player& player, const RoomState& state) {
  return {{player.name(), state.IsMe(player) ? Style::kAccent : Style::kPlain}};
}

// Those who scored come first.
Block RoundTable(const Revealed& revealed, const RoomState& state, int width) {
  std::vector<std::vector<Row>> rows;
  auto rest = revealed.players;
  for (const v1::Score& score : state.room().round_result().scores()) {
    rows.push_back(
        {NameOf(score.player(), state), {{fmt::format("{:+}", score.points()), Style::kGood}}});
    const auto own = std::ranges::find_if(
        rest, [&](const auto& one) { return one.first.id() == score.player().id(); });
    if (own == rest.end()) continue;
    rows.back().insert(rows.back().end(), own->second.begin(), own->second.end());
    rest.erase(own);
  }
  for (const auto& [player, cells] : rest) {
    rows.push_back({NameOf(player, state), {}});
    rows.back().insert(rows.back().end(), cells.begin(), cells.end());
  }
  return rows.empty() ? Block{{{"Nobody scores.", Style::kFaint}}} : Table(rows, width);
}

Block FairPlay(const RoomState& state, int width) {
  const RoundAudit* audit = state.audit().Round(state.room().round_result().round());
  if (audit == nullptr) return {};
  const auto& verdict = audit->verdict();
  if (!verdict || !IsWorthTelling(*verdict, state.room().config())) return {};
  const std::string words = DescribeVerdict(*verdict);
  if (verdict->kind == Verdict::Kind::kFair) return Caption({"✓ " + words, Style::kGood}, width);
  return Caption(
      {words, verdict->kind == Verdict::Kind::kCheated ? Style::kBanner : Style::kWarning}, width);
}

Block RoundSummary(const RoomState& state, Space space) {
  const Revealed revealed = Reveal(state);
  const Block gap(space.height >= 12 ? 1 : 0);
  const Block foot =
      Caption({revealed.remark, Style::kStrong}, space.width) + FairPlay(state, space.width);
  const Block table = RoundTable(revealed, state, space.width);
  const int spare = space.height - Height(foot) - (2 * Height(gap));

  const Block heading = Caption({revealed.heading}, space.width) + gap;
  const int type_height = std::min(
      spare - Height(heading) - std::min(Height(table), space.height / 3), space.height * 2 / 5);
  const Block type =
      LargeType({revealed.answer, Style::kWarning}, {space.width, type_height, space.unicode});
  const Block top =
      Height(type) > 1 && !revealed.answer.empty()
          ? heading + Centred(type, space.width)
          : Caption({revealed.heading + " " + revealed.answer, Style::kStrong}, space.width);
  return top + gap + Centred(InColumns(table, {space.width, spare - Height(top)}), space.width) +
         gap + foot;
}

Block Winners(const v1::MatchResult& result, Space space) {
  if (result.winners().empty()) return Caption({"The match is over", Style::kStrong}, space.width);
  const std::string points =
      Counted(result.scores().empty() ? 0 : result.scores(0).points(), "point");
  Lines names;
  for (const v1::Player& winner : result.winners()) names.push_back(winner.name());
  if (names.size() > 1) {
    const std::string who = names.size() > 3 ? fmt::format("{} players", names.size())
                                             : fmt::format("{}", fmt::join(names, " and "));
    return Caption({fmt::format("{} tie with {}", who, points), Style::kWarning}, space.width);
  }
  const Block name = LargeType({names.front(), Style::kWarning}, space.Less(0, 2));
  return (Height(name) > 1 ? Centred(name, space.width) + Block(Height(name) > 3 ? 1 : 0)
                           : Block()) +
         Caption({fmt::format("{} wins with {}", names.front(), points), Style::kWarning},
                 space.width);
}

// The points that a player won in the last round, and how.
std::vector<Row> LastRoundOf(const v1::Player& player, const Revealed& last,
                             const v1::RoundResult& result) {
  std::vector<Row> cells(1);
  for (const auto& [who, own] : last.players) {
    if (who.id() == player.id()) cells = own;
  }
  for (const v1::Score& score : result.scores()) {
    if (score.player().id() != player.id()) continue;
    cells.front() = Row{{fmt::format("{:+} ", score.points()), Style::kGood}} + cells.front();
  }
  return cells;
}

std::vector<std::vector<Row>> Standings(const RoomState& state, const Revealed& last,
                                        int longest_bar) {
  const auto& scores = state.room().match_result().scores();
  std::vector<std::vector<Row>> rows;
  if (!last.players.empty()) rows.push_back({{}, {}, {{"Last round", Style::kFaint}}});
  for (const v1::Score& score : scores) {
    const auto ahead = std::ranges::count_if(
        scores, [&](const auto& other) { return other.points() > score.points(); });
    const int length = longest_bar * std::max(score.points(), 0) / std::max(scores[0].points(), 1);
    rows.push_back(
        {Row{{fmt::format("{:>2}. ", ahead + 1), Style::kFaint}} + NameOf(score.player(), state),
         {{fmt::format("{:>3}", score.points()), Style::kStrong},
          {(length > 0 ? " " : "") + Repeated("■", length),
           ahead == 0 ? Style::kWarning : Style::kAccent}}});
    if (last.players.empty()) continue;
    const auto cells = LastRoundOf(score.player(), last, state.room().round_result());
    rows.back().insert(rows.back().end(), cells.begin(), cells.end());
  }
  return rows;
}

// Width goes first to names and totals, then to the answers, and the bars get what is left.
Block Podium(const RoomState& state, const Revealed& last, Space space) {
  constexpr int kShortestBar = 4;
  const auto width_with = [&](const Revealed& answers) {
    return Width(Table(Standings(state, answers, 0), std::numeric_limits<int>::max()));
  };
  const int whole = width_with(last);
  const int spare = space.width - whole - 1;
  const int bar = spare < kShortestBar ? 0 : std::min({spare, space.width / 3, 40});
  const Block table = Table(Standings(state, last, bar), space.width + whole - width_with({}));
  return Centred(Abridged(table, space.height), space.width);
}

Block MatchSummary(const RoomState& state, Space space) {
  const v1::MatchResult& result = state.room().match_result();
  const Revealed last = Reveal(state);
  Block foot;
  if (!last.answer.empty())
    foot = Caption({fmt::format("{} {}.", last.heading, last.answer)}, space.width);
  foot = foot + Caption({last.remark}, space.width) + FairPlay(state, space.width);
  foot = Caption({DescribeSeries(state.room()), Style::kStrong}, space.width) + foot;
  if (result.ended_early()) foot = Caption({"The match was ended early."}, space.width) + foot;
  const Block gap(space.height >= 10 ? 1 : 0);
  const int spare = space.height - Height(foot) - (2 * Height(gap));
  const int rows = std::min(result.scores_size(), space.height / 3) + 1;
  const Block top = Winners(result, {space.width, spare - rows, space.unicode});
  return top + gap + Podium(state, last, {space.width, spare - Height(top)}) + gap + foot;
}

}  // namespace

Block ResultStage(const Scene& scene, Space space) {
  const bool over = scene.state.room().has_match_result();
  return over ? MatchSummary(scene.state, space) : RoundSummary(scene.state, space);
}

}  // namespace parlour::client::screen
