#include "server/games/countdown/deal.h"

#include <set>

#include "common/games/countdown/levels.h"
#include "server/games/countdown/countdown.h"
#include "server/games/countdown/messages.h"

namespace parlour::countdown {
namespace {

Difficulty DifficultyOf(const v1::CountdownConfig& options) {
  switch (options.difficulty()) {
    case v1::COUNTDOWN_DIFFICULTY_EASY:
      return Difficulty::kEasy;
    case v1::COUNTDOWN_DIFFICULTY_MEDIUM:
      return Difficulty::kMedium;
    case v1::COUNTDOWN_DIFFICULTY_HARD:
      return Difficulty::kHard;
    default:
      return options.solvable_only() ? Difficulty::kSolvable : Difficulty::kAny;
  }
}

v1::CountdownPuzzle PuzzleOfLevel(int level, Random& random) {
  v1::CountdownPuzzle puzzle;
  ShowPuzzle(DealLevel(level, random), puzzle);
  puzzle.set_level(level);
  return puzzle;
}

// With a seed, a level's puzzle does not depend on which other levels the seats have.
template <typename Deal>
v1::CountdownPuzzle DealSeeded(const State& state, Random& entropy, const Deal& deal) {
  auto seeded = SeededRandom(state.config, state.round);
  return deal(seeded ? *seeded : entropy);
}

std::set<int> OtherLevelsIn(const State& state) {
  std::set<int> levels;
  if (state.options().format() != v1::COUNTDOWN_FORMAT_EVERYONE) return levels;
  for (const v1::Seat& seat : state.round.handicapped()) levels.insert(seat.handicap().level());
  levels.erase(0);
  levels.erase(state.options().level());
  return levels;
}

Result<> CheckOwnPuzzle(const v1::CountdownPuzzle& own) {
  if (own.level() != 0) PARLOUR_TRY(CheckLevel(own.level(), reason::kBadConfig));
  return CheckPuzzle(PuzzleIn(own));
}

Result<> CheckCanBeDealt(const v1::CountdownConfig& options) {
  const Wanted wanted = WantedIn(options);
  if (!wanted.narrowed() || !options.puzzles().empty()) return Ok{};
  Random random(0);
  const int large = options.has_large() ? options.large() : kUsualLarge;
  if (Fits(PuzzleIn(DealPuzzle(options, Deck(), large, random)), wanted)) return Ok{};
  return Refuse(reason::kBadConfig,
                "These tiles hardly ever reach such a target with {operators}. Change the targets' "
                "range, the operators or the difficulty.",
                "operators"_a = Symbols(wanted.operators), "detail"_a = "hard_to_deal");
}

}  // namespace

Wanted WantedIn(const v1::CountdownConfig& options) {
  Wanted wanted{DifficultyOf(options), OperatorsFromApi(options.operators())};
  if (options.has_least_target()) wanted.least_target = options.least_target();
  if (options.has_most_target()) wanted.most_target = options.most_target();
  return wanted;
}

v1::CountdownPuzzle DealPuzzle(const v1::CountdownConfig& options, const Deck& deck, int large,
                               Random& random) {
  if (options.level() > 0) return PuzzleOfLevel(options.level(), random);
  v1::CountdownPuzzle puzzle;
  ShowPuzzle(RulesFromApi(options.rules()) == Rules::kTv
                 ? DealTv(large, WantedIn(options), random)
                 : DealCards(deck, WantedIn(options), random),
             puzzle);
  return puzzle;
}

Record DealtRecord(const State& state, const v1::Player& picker, int large, Random& random) {
  const int index = state.round.match_round() - 1;
  const bool own = index < state.options().puzzles_size();
  const v1::CountdownPuzzle puzzle =
      own ? state.options().puzzles(index) : DealSeeded(state, random, [&](Random& draws) {
        return DealPuzzle(state.options(), state.deck, large, draws);
      });
  Record record = RecordBy(picker);
  auto& dealt = *EventIn(record).mutable_dealt();
  ShowPuzzle(PuzzleIn(puzzle), dealt);
  dealt.set_level(puzzle.level());
  dealt.set_repeat(puzzle.repeat());
  for (const int level : own ? std::set<int>() : OtherLevelsIn(state))
    *dealt.add_other_levels() = DealSeeded(state, random, std::bind_front(PuzzleOfLevel, level));
  return record;
}

Result<> CheckPuzzles(const v1::RoomConfig& config) {
  const v1::CountdownConfig& options = config.countdown();
  for (int at = 0; at < options.puzzles_size(); ++at) {
    if (const auto checked = CheckOwnPuzzle(options.puzzles(at)); !checked)
      return Refuse(reason::kBadConfig, "Puzzle {puzzle}: {cause}", "puzzle"_a = at + 1,
                    "cause"_a = checked.error().message);
  }
  return CheckCanBeDealt(options);
}

}  // namespace parlour::countdown
