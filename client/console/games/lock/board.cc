#include "client/console/games/lock/board.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/games/lock/combination.h"

namespace parlour::client::screen {
namespace {

Row Pegs(const v1::LockGuess& guess, int digits, bool spaced) {
  if (guess.opened()) return {{"✓ open", Style::kGood}};
  if (!guess.has_exact()) return {{"shut", Style::kFaint}};
  const std::string gap = spaced ? " " : "";
  const int exact = std::min(guess.exact(), lock::kMostDigits);
  const int misplaced = std::min(guess.misplaced(), lock::kMostDigits);
  return {{Repeated("●" + gap, exact), Style::kGood},
          {Repeated("○" + gap, misplaced), Style::kWarning},
          {Repeated("·" + gap, digits - exact - misplaced), Style::kFaint}};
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
    const lock::Digits tried(guess->digits().begin(), guess->digits().end());

    rows.push_back({board.shared ? Shortened({guess->player().name()}, kWidestName) : next_number(),
                    {{spaced ? fmt::format("{}", fmt::join(tried, " ")) : lock::FormatDigits(tried),
                      Style::kStrong}},
                    Pegs(*guess, digits, spaced)});
  }
  const Row blank = {{Repeated(spaced ? "_ " : "_", digits - 1) + "_", Style::kFaint}};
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
