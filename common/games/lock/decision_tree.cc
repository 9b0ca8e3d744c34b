#include "common/games/lock/decision_tree.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>

#include "common/games/lock/chooser.h"
#include "common/games/lock/codes.h"
#include "common/games/lock/pegs.h"

namespace parlour::lock {
namespace {

using Ranks = std::vector<std::uint32_t>;

std::vector<Code> EveryCode(const Shape& shape) {
  std::vector<Code> codes;
  codes.reserve(static_cast<std::size_t>(CountCodes(shape)));
  Digits digits = LowestCombination(shape);
  do {
    codes.push_back(CodeOf(digits));
  } while (NextCombination(shape, digits));
  return codes;
}

// Walks the tree depth first, so only the path to one node is ever held.
class TreeWalk {
 public:
  TreeWalk(const Trial& trial, std::span<const std::int64_t> secrets, Instructions instructions,
           std::function<void(double)> progress)
      : trial_(trial),
        progress_(std::move(progress)),
        codes_(EveryCode(trial.shape)),
        wanted_(codes_.size()),
        attempts_(codes_.size()) {
    if (trial.strategy != Strategy::kConsistent) {
      chooser_.emplace(trial.shape, trial.strategy, codes_, instructions);
    }
    for (const std::int64_t secret : secrets) wanted_[secret] = true;
    Ranks all(codes_.size());
    for (std::size_t rank = 0; rank < all.size(); ++rank) all[rank] = rank;
    Visit(std::move(all));
  }

  int AttemptsFor(std::int64_t secret) const { return attempts_[secret]; }

 private:
  void Visit(Ranks possible) {
    const bool reached = std::ranges::any_of(possible, [&](auto rank) { return wanted_[rank]; });
    if (!reached) {
      Finish(possible.size());
      return;
    }
    guessed_.push_back(NextGuess(possible));
    for (auto& [clue, part] : Divide(std::exchange(possible, {}), guessed_.back())) {
      if (codes_[part.front()] != guessed_.back()) {
        Visit(std::move(part));
        continue;
      }
      attempts_[part.front()] = guessed_.size();
      Finish(1);
    }
    guessed_.pop_back();
  }

  Code NextGuess(const Ranks& possible) {
    if (guessed_.empty() && trial_.first_guess) return CodeOf(*trial_.first_guess);
    if (!chooser_) return codes_[possible.front()];
    std::vector<Code> codes;
    codes.reserve(possible.size());
    for (const std::uint32_t rank : possible) codes.push_back(codes_[rank]);
    return trial_.each_digit ? chooser_->ChooseByDigits(guessed_, codes)
                             : chooser_->Choose(guessed_, codes);
  }

  // One part for each clue that is given.
  std::map<int, Ranks> Divide(const Ranks& possible, const Code& guess) const {
    const int digits = trial_.shape.digits;
    const Digits tried(guess.begin(), guess.begin() + digits);
    Digits secret(digits);
    std::map<int, Ranks> parts;
    for (const std::uint32_t rank : possible) {
      std::copy_n(codes_[rank].begin(), digits, secret.begin());
      const Pegs pegs = ScorePegs(secret, tried);
      const int clue = trial_.each_digit ? ClueNumber(ScoreDigits(secret, tried))
                                         : (pegs.exact * (digits + 1)) + pegs.misplaced;
      parts[clue].push_back(rank);
    }
    return parts;
  }

  void Finish(std::size_t codes) {
    finished_ += codes;
    if (progress_) progress_(static_cast<double>(finished_) / static_cast<double>(codes_.size()));
  }

  Trial trial_;
  std::function<void(double)> progress_;
  std::vector<Code> codes_;  // These three are indexed by rank.
  std::vector<bool> wanted_;
  std::vector<std::uint16_t> attempts_;
  std::optional<Chooser> chooser_;
  std::vector<Code> guessed_;
  std::size_t finished_ = 0;
};

}  // namespace

std::vector<std::int64_t> CrackWithPegs(const Trial& trial, std::span<const std::int64_t> secrets,
                                        Instructions instructions,
                                        const std::function<void(double fraction)>& progress) {
  const TreeWalk walk(trial, secrets, instructions, progress);
  std::vector<std::int64_t> attempts;
  attempts.reserve(secrets.size());
  for (const std::int64_t secret : secrets) attempts.push_back(walk.AttemptsFor(secret));
  return attempts;
}

}  // namespace parlour::lock
