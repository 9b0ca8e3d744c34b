// Checks the hints of a round of higher or lower against the number that is revealed.
#include <fmt/format.h>

#include <set>
#include <utility>

#include "client/console/games/number/ui.h"
#include "client/console/session/fair_play/commitment.h"

namespace parlour::client {
namespace {

v1::NumberHint TrueHint(int secret, int guess) {
  if (secret == guess) return v1::NUMBER_HINT_CORRECT;
  return secret > guess ? v1::NUMBER_HINT_HIGHER : v1::NUMBER_HINT_LOWER;
}

class NumberAudit final : public RoundAudit {
 public:
  explicit NumberAudit(int max) : max_(max) {}

  void NoteEvent(const v1::Event& event) override {
    const v1::NumberEvent& step = event.number();
    if (event.has_round_started()) from_start_ = true;
    if (step.has_chosen()) commitment_.hashes.insert(step.chosen().commitment());
    if (step.guessed().has_guess()) {
      if (from_start_ && commitment_.hashes.empty()) commitment_.clue_came_first = true;
      Add(step.guessed().guess());
    }
    if (event.has_round_ended()) verdict_ = Judge(event.round_ended());
  }

  void NoteView(const v1::Room& room) override {
    if (room.number().commitment().empty()) return;
    commitment_.hashes.insert(room.number().commitment());
    for (const v1::NumberGuess& guess : room.number().board()) Add(guess);
  }

  void NoteMove(const v1::SubmitMoveRequest& move, const v1::SubmitMoveResponse& answer) override {
    if (move.number().has_choose()) commitment_.own_secret = std::vector{move.number().choose()};
    if (move.number().has_guess()) hints_.emplace(move.number().guess(), answer.number().hint());
  }

 private:
  void Add(const v1::NumberGuess& guess) { hints_.emplace(guess.value(), guess.hint()); }

  std::optional<Verdict> Judge(const v1::RoundResult& result) {
    if (!result.has_number()) {
      if (result.void_reason() == v1::VOID_REASON_UNSPECIFIED) return SecretWithheld();
      if (commitment_.hashes.empty()) return std::nullopt;
      return Verdict{.kind = Verdict::Kind::kUnchecked};
    }
    const int secret = result.number().number();
    if (secret < 1 || secret > max_)
      return Cheated(fmt::format("the secret is not from 1 to {}", max_));
    const auto format = [](std::span<const int> number) { return fmt::to_string(number.front()); };
    if (const auto fault = commitment_.FindFault({secret}, result.number().salt(), format)) {
      return Cheated(*fault);
    }
    for (const v1::NumberGuess& guess : result.number().guesses()) Add(guess);
    for (const auto& [guess, hint] : hints_) {
      if (hint == TrueHint(secret, guess)) continue;
      return Cheated(fmt::format("the hint for {} was false, as the number was {}", guess, secret));
    }
    return Verdict{.secrets = 1, .clues = hints_.size()};
  }

  int max_;
  bool from_start_ = false;  // No event of the round was missed.
  CommitmentLog commitment_;
  std::set<std::pair<int, v1::NumberHint>> hints_;  // Each with its guess.
};

}  // namespace

// With magic lists the thinker keeps the number in their head, so the server has no secret.
std::unique_ptr<RoundAudit> NumberUi::StartAudit(const v1::RoomConfig& config) const {
  if (config.number().mode() != v1::NUMBER_MODE_HIGHER_LOWER) return nullptr;
  return std::make_unique<NumberAudit>(config.number().max());
}

}  // namespace parlour::client
