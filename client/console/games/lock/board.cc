#include "client/console/games/lock/board.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/games/lock/pegs.h"

namespace parlour::client::screen {
namespace {

// Pegs are counted, not lined up, so that nobody takes them for places.
Row Pegs(const v1::LockGuess& guess) {
  if (guess.opened()) return {{"✓ open", Style::kGood}};
  if (!guess.has_exact()) return {{"shut", Style::kFaint}};
  if (!guess.clues().empty()) return {};
  return {{fmt::format("{}● ", guess.exact()), guess.exact() > 0 ? Style::kGood : Style::kFaint},
          {fmt::format("{}○", guess.misplaced()),
           guess.misplaced() > 0 ? Style::kWarning : Style::kFaint}};
}

// With a clue on each digit, an exact one is [3] and a misplaced one (3).
Row TriedDigits(const v1::LockGuess& guess, bool spaced) {
  const lock::Clue clue = lock::ClueIn(guess);
  if (!clue.digits)
    return {
        {spaced ? fmt::format("{}", fmt::join(clue.guess, " ")) : lock::FormatDigits(clue.guess),
         Style::kStrong}};
  Row row;
  for (std::size_t place = 0; place < std::min(clue.guess.size(), clue.digits->size()); ++place) {
    const int digit = clue.guess[place];
    switch ((*clue.digits)[place]) {
      case lock::DigitClue::kExact:
        row.push_back({fmt::format("[{}]", digit), Style::kGood});
        break;
      case lock::DigitClue::kMisplaced:
        row.push_back({fmt::format("({})", digit), Style::kWarning});
        break;
      default:
        row.push_back({fmt::format(" {} ", digit), Style::kFaint});
    }
  }
  return row;
}

Block BoardTable(const Board& board, int height, bool spaced) {
  constexpr int kWidestName = 10;
  constexpr int kUnbounded = 1000;
  const int digits = std::min(board.digits, lock::kMostDigits);
  const int shown = std::clamp(height, 0, board.tries.size());
  int number = std::max(board.count, board.tries.size()) - shown;
  const auto next_number = [&] { return Row{{fmt::format("{:>2}", ++number), Style::kFaint}}; };
  std::vector<std::vector<Row>> rows;
  for (auto guess = board.tries.end() - shown; guess != board.tries.end(); ++guess) {
    rows.push_back({board.shared ? Shortened({guess->player().name()}, kWidestName) : next_number(),
                    TriedDigits(*guess, spaced), Pegs(*guess)});
  }
  const std::string places = Repeated(spaced ? "_ " : "_", digits - 1) + "_";
  const Row blank = {{board.each_digit ? Repeated(" _ ", digits) : places, Style::kFaint}};
  for (int left = board.left; left > 0 && std::ssize(rows) < height; --left) {
    rows.push_back({board.shared ? Row() : next_number(), blank});
  }
  return Table(rows, kUnbounded);
}

}  // namespace

Block BoardRows(const Board& board, Space space) {
  return FirstThatFits(
      space, {BoardTable(board, space.height, true), BoardTable(board, space.height, false)});
}

}  // namespace parlour::client::screen
