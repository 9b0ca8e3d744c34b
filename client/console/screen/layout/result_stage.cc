#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "client/console/games/countdown/wording.h"
#include "client/console/screen/drawing/shapes.h"
#include "client/console/screen/layout/stage.h"
#include "client/console/session/wording/verdict_wording.h"
#include "common/base/text.h"
#include "common/games/lock/combination.h"

namespace parlour::client::screen {
namespace {

// What a round's result says, whatever the game.
struct Revealed {
  std::string heading;
  std::string answer;  // Follows the heading, in large type if there is room.
  std::string remark;
  std::vector<std::pair<v1::Player, std::vector<Row>>> players;
};

Revealed RevealCountdown(const v1::CountdownReveal& reveal) {
  Revealed revealed{
      .heading = fmt::format("From {} the target was", fmt::join(reveal.tiles(), " ")),
      .answer = std::to_string(reveal.target()),
      .remark = fmt::format("Best: {} = {}", reveal.best().expression(), reveal.best().value())};
  for (const v1::CountdownAnswer& answer : reveal.answers()) {
    revealed.players.push_back({answer.player(),
                                {{{DescribeDistance(answer.distance()),
                                   answer.distance() == 0 ? Ink::kGood : Ink::kPlain}},
                                 {{answer.expression()}}}});
  }
  for (const v1::CountdownAnswer& claim : reveal.unproven()) {
    revealed.players.push_back(
        {claim.player(),
         {{{"not proven", Ink::kBad}}, {{fmt::format("declared {}", claim.value())}}}});
  }
  return revealed;
}

Revealed RevealLocks(const v1::LockReveal& reveal) {
  const bool one = reveal.locks_size() == 1;
  Revealed revealed{.heading = one ? "The combination was" : "The locks are open to view"};
  for (const v1::LockReveal::Entry& lock : reveal.locks()) {
    const std::string digits =
        lock::FormatDigits(lock::Digits(lock.digits().begin(), lock.digits().end()));
    if (one) revealed.answer = digits;
    for (const v1::Cracker& cracker : lock.crackers()) {
      const Span outcome = cracker.state() == v1::CRACKER_STATE_OPENED
                               ? Span{fmt::format("✓ in {}", cracker.attempts()), Ink::kGood}
                               : Span{fmt::format("✗ after {}", cracker.attempts()), Ink::kFaint};
      revealed.players.push_back(
          {cracker.player(), {{outcome}, {{one ? "" : digits, Ink::kStrong}}}});
    }
  }
  return revealed;
}

Revealed RevealNumber(const v1::NumberReveal& reveal) {
  Revealed revealed{.heading = "The number was", .answer = std::to_string(reveal.number())};
  if (reveal.has_lie())
    revealed.remark = fmt::format("The answer to list {} was a lie.", reveal.lie());
  for (const v1::NumberGuess& guess : reveal.guesses()) {
    if (revealed.players.empty() || revealed.players.back().first.id() != guess.player().id()) {
      revealed.players.emplace_back(guess.player(), std::vector<Row>(1));
    }
    Row& guesses = revealed.players.back().second.front();
    const bool right = guess.value() == reveal.number();
    guesses.push_back(
        {fmt::format("{}{}{}", guesses.empty() ? "" : " ", guess.value(), right ? " ✓" : ""),
         right ? Ink::kGood : Ink::kPlain});
  }
  return revealed;
}

Revealed Reveal(const v1::RoundResult& result) {
  Revealed revealed{.heading = "The round is over"};
  if (!result.countdown().tiles().empty()) revealed = RevealCountdown(result.countdown());
  if (!result.lock().locks().empty()) revealed = RevealLocks(result.lock());
  if (result.number().number() > 0) revealed = RevealNumber(result.number());
  if (!result.void_cause().empty())
    revealed.remark = "The round does not count. " + result.void_cause();
  return revealed;
}

Row NameOf(const v1::Player& player, const RoomState& state) {
  return {{player.name(), state.IsMe(player) ? Ink::kAccent : Ink::kPlain}};
}

// Those who scored come first.
Block RoundTable(const Revealed& revealed, const RoomState& state, int width) {
  std::vector<std::vector<Row>> rows;
  auto rest = revealed.players;
  for (const v1::Score& score : state.room().round_result().scores()) {
    rows.push_back(
        {NameOf(score.player(), state), {{fmt::format("{:+}", score.points()), Ink::kGood}}});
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
  return rows.empty() ? Block{{{"Nobody scores.", Ink::kFaint}}} : Table(rows, width);
}

Block FairPlay(const RoomState& state, int width) {
  const RoundAudit* notes = state.audit().Round(state.room().round_result().round());
  if (notes == nullptr) return {};
  const auto& verdict = notes->verdict();
  if (!verdict) return {};
  const std::string words = DescribeVerdict(*verdict);
  if (verdict->kind == Verdict::Kind::kFair) return Caption({"✓ " + words, Ink::kGood}, width);
  return Caption({words, verdict->kind == Verdict::Kind::kCheated ? Ink::kBanner : Ink::kWarning},
                 width);
}

Block RoundSummary(const RoomState& state, Space space) {
  const Revealed revealed = Reveal(state.room().round_result());
  const Block gap(space.height >= 12 ? 1 : 0);
  const Block foot =
      Caption({revealed.remark, Ink::kStrong}, space.width) + FairPlay(state, space.width);
  const Block table = RoundTable(revealed, state, space.width);
  const int spare = space.height - Height(foot) - (2 * Height(gap));

  const Block heading = Caption({revealed.heading}, space.width) + gap;
  const int type_height = std::min(
      spare - Height(heading) - std::min(Height(table), space.height / 3), space.height * 2 / 5);
  const Block type =
      LargeType({revealed.answer, Ink::kWarning}, {space.width, type_height, space.unicode});
  const Block top =
      Height(type) > 1 && !revealed.answer.empty()
          ? heading + Centred(type, space.width)
          : Caption({revealed.heading + " " + revealed.answer, Ink::kStrong}, space.width);
  return top + gap + Centred(InColumns(table, {space.width, spare - Height(top)}), space.width) +
         gap + foot;
}

Block Winners(const v1::MatchResult& result, Space space) {
  if (result.winners().empty()) return Caption({"The match is over", Ink::kStrong}, space.width);
  const std::string points =
      Counted(result.scores().empty() ? 0 : result.scores(0).points(), "point");
  Lines names;
  for (const v1::Player& winner : result.winners()) names.push_back(winner.name());
  if (names.size() > 1) {
    const std::string who = names.size() > 3 ? fmt::format("{} players", names.size())
                                             : fmt::format("{}", fmt::join(names, " and "));
    return Caption({fmt::format("{} tie with {}", who, points), Ink::kWarning}, space.width);
  }
  const Block name = LargeType({names.front(), Ink::kWarning}, space.Less(0, 2));
  return (Height(name) > 1 ? Centred(name, space.width) + Block(Height(name) > 3 ? 1 : 0)
                           : Block()) +
         Caption({fmt::format("{} wins with {}", names.front(), points), Ink::kWarning},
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
    cells.front() = Row{{fmt::format("{:+} ", score.points()), Ink::kGood}} + cells.front();
  }
  return cells;
}

std::vector<std::vector<Row>> Standings(const RoomState& state, const Revealed& last,
                                        int longest_bar) {
  const auto& scores = state.room().match_result().scores();
  std::vector<std::vector<Row>> rows;
  if (!last.players.empty()) rows.push_back({{}, {}, {{"Last round", Ink::kFaint}}});
  for (const v1::Score& score : scores) {
    const auto ahead = std::ranges::count_if(
        scores, [&](const auto& other) { return other.points() > score.points(); });
    const int length = longest_bar * std::max(score.points(), 0) / std::max(scores[0].points(), 1);
    rows.push_back(
        {Row{{fmt::format("{:>2}. ", ahead + 1), Ink::kFaint}} + NameOf(score.player(), state),
         {{fmt::format("{:>3}", score.points()), Ink::kStrong},
          {(length > 0 ? " " : "") + Repeated("■", length),
           ahead == 0 ? Ink::kWarning : Ink::kAccent}}});
    if (last.players.empty()) continue;
    const auto cells = LastRoundOf(score.player(), last, state.room().round_result());
    rows.back().insert(rows.back().end(), cells.begin(), cells.end());
  }
  return rows;
}

// Names and totals have first claim on the width, then the answers, and the bars get the rest.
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
  const Revealed last = Reveal(state.room().round_result());
  Block foot;
  if (!last.answer.empty())
    foot = Caption({fmt::format("{} {}.", last.heading, last.answer)}, space.width);
  foot = foot + Caption({last.remark}, space.width) + FairPlay(state, space.width);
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
