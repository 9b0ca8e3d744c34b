#include "client/console/games/lock/audit.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/console/games/lock/ui.h"
#include "common/games/lock/pegs.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

constexpr int kPracticeLocksRevealed = 64;

template <typename Field>
lock::Digits DigitsIn(const Field& digits) {
  return {digits.begin(), digits.end()};
}

int LockOf(const v1::LockMove& move, const v1::LockResult& result) {
  return move.has_lock() ? move.lock() : result.lock();
}

lock::Digits DigitsTried(const v1::LockMove& move, const Evidence& evidence) {
  return move.has_attempt() ? DigitsIn(move.attempt().digits()) : evidence.keypad;
}

std::optional<std::string> FaultInClaim(const Claim& claim, const lock::Shape& shape,
                                        const lock::Digits& secret) {
  const auto tried = [&] { return Excerpt(lock::FormatDigits(claim.digits)); };
  if (claim.opened != (claim.digits == secret)) {
    return fmt::format("the lock {} combination, {}",
                       claim.opened ? "opened for a wrong" : "stayed shut for the right", tried());
  }
  if (!claim.clue) return std::nullopt;
  if (!lock::CheckCombination(shape, claim.digits)) {
    return fmt::format("{} got a clue, though it does not fit the lock", tried());
  }
  const lock::Pegs pegs = lock::ScorePegs(secret, claim.digits);
  if (claim.clue->pegs != pegs) {
    return fmt::format("the clue for {} was {} exact, {} misplaced, but the truth is {} and {}",
                       tried(), claim.clue->pegs.exact, claim.clue->pegs.misplaced, pegs.exact,
                       pegs.misplaced);
  }
  const lock::Clue truth{claim.digits, pegs, lock::ScoreDigits(secret, claim.digits)};
  if (!claim.clue->digits || *claim.clue == truth) return std::nullopt;
  return fmt::format("the clue for {} said that {}, but in truth {}", tried(),
                     DescribeClue(*claim.clue), DescribeClue(truth));
}

}  // namespace

std::unique_ptr<RoundAudit> LockUi::StartAudit(const v1::RoomConfig& config) const {
  return std::make_unique<LockAudit>(config.lock());
}

void Evidence::Add(const v1::LockGuess& guess) {
  Claim claim{.digits = DigitsIn(guess.digits()), .opened = guess.opened()};
  if (guess.has_exact()) claim.clue = lock::ClueIn(guess);
  claims.insert(std::move(claim));
}

std::optional<std::string> Evidence::FindFault(const lock::Digits& secret,
                                               std::string_view salt) const {
  if (!lock::CheckShape(shape) || !lock::CheckCombination(shape, secret)) {
    return "the secret does not fit the lock";
  }
  if (auto fault = commitment.FindFault(secret, salt, lock::FormatDigits)) return fault;
  for (const Claim& claim : claims) {
    if (auto fault = FaultInClaim(claim, shape, secret)) return fault;
  }
  return std::nullopt;
}

void LockAudit::NoteEvent(const v1::Event& event) {
  if (event.has_round_started()) from_start_ = true;
  if (event.has_lock()) NoteLockEvent(event);
  if (event.has_round_ended()) verdict_ = Judge(event.round_ended());
}

void LockAudit::NoteView(const v1::Room& room) {
  for (const v1::Lock& lock : room.lock().locks()) {
    if (lock.commitment().empty()) continue;
    Evidence& evidence = EvidenceOf(lock.number());
    if (config_.practice() && evidence.commitment.hashes.empty()) {
      evidence.shape = {lock.digits(), lock.symbols(), config_.distinct()};
    }
    evidence.commitment.hashes.insert(lock.commitment());
    evidence.keypad = DigitsIn(lock.keypad());
    for (const v1::LockGuess& guess : lock.board()) evidence.Add(guess);
  }
}

void LockAudit::NoteMove(const v1::SubmitMoveRequest& request,
                         const v1::SubmitMoveResponse& answer) {
  const v1::LockMove& move = request.lock();
  const v1::LockResult& result = answer.lock();
  const int number = LockOf(move, result);
  if (move.has_choose())
    EvidenceOf(number).commitment.own_secret = DigitsIn(move.choose().digits());
  if (move.add().has_combination()) {
    EvidenceOf(number).commitment.own_secret = DigitsIn(move.add().combination().digits());
  }
  if (!move.has_attempt() && !move.has_try_open()) return;
  Evidence& evidence = EvidenceOf(number);
  Claim claim{.digits = DigitsTried(move, evidence), .opened = result.opened()};
  if (result.has_exact()) claim.clue = lock::ClueIn(result, claim.digits);
  evidence.claims.insert(std::move(claim));
}

// Opening a practice lock reveals its salt.
std::optional<Verdict> LockAudit::VerdictOnMove(const v1::SubmitMoveRequest& request,
                                                const v1::SubmitMoveResponse& answer) const {
  const auto found = locks_.find(LockOf(request.lock(), answer.lock()));
  if (!config_.practice() || !answer.lock().opened() || found == locks_.end()) return std::nullopt;
  const Evidence& evidence = found->second;
  const auto fault =
      evidence.FindFault(DigitsTried(request.lock(), evidence), answer.lock().salt());
  return fault ? Cheated(*fault) : Verdict{.secrets = 1, .clues = evidence.claims.size()};
}

const Evidence* LockAudit::LastTriedBy(const v1::Player& player) const {
  const auto found = last_tried_.find(player.id());
  return found == last_tried_.end() ? nullptr : &locks_.at(found->second);
}

Evidence& LockAudit::EvidenceOf(int number) {
  const lock::Shape shape{config_.digits(), config_.symbols(), config_.distinct()};
  return locks_.try_emplace(number, Evidence{.shape = shape}).first->second;
}

void LockAudit::NoteLockEvent(const v1::Event& event) {
  const v1::LockEvent& step = event.lock();
  Evidence& evidence = EvidenceOf(step.lock());
  if (step.has_added() && config_.practice()) {
    evidence.shape = {step.added().digits(), step.added().symbols(), config_.distinct()};
  }
  if (step.has_set()) evidence.commitment.hashes.insert(step.set().commitment());
  if (!step.tried().has_guess()) return;
  if (from_start_ && evidence.commitment.hashes.empty()) evidence.commitment.clue_came_first = true;
  evidence.Add(step.tried().guess());
  *evidence.board.emplace_back(step.tried().guess()).mutable_player() = event.player();
  last_tried_[event.player().id()] = step.lock();
}

std::optional<Verdict> LockAudit::Judge(const v1::RoundResult& result) {
  if (result.withheld()) return std::nullopt;
  const v1::LockReveal& reveal = result.lock();
  if (result.void_reason() == v1::VOID_REASON_UNSPECIFIED && LacksALock(reveal))
    return SecretWithheld();
  Verdict verdict;
  for (const v1::LockReveal::Entry& entry : reveal.locks()) {
    Evidence& evidence = EvidenceOf(entry.number());
    // A player who joined a practice room late has not seen its older locks.
    if (!from_start_ && config_.practice() && evidence.commitment.hashes.empty()) continue;
    for (const v1::LockGuess& guess : entry.guesses()) evidence.Add(guess);
    if (const auto fault = evidence.FindFault(DigitsIn(entry.digits()), entry.salt())) {
      return Cheated(reveal.locks_size() == 1
                         ? *fault
                         : fmt::format("at lock {}, {}", entry.number(), *fault));
    }
    ++verdict.secrets;
    verdict.clues += evidence.claims.size();
  }
  if (verdict.secrets > 0) return verdict;
  const auto committed = [](const auto& entry) { return !entry.second.commitment.hashes.empty(); };
  if (std::ranges::none_of(locks_, committed)) return std::nullopt;
  return Verdict{.kind = Verdict::Kind::kUnchecked};
}

bool LockAudit::LacksALock(const v1::LockReveal& reveal) const {
  if (locks_.empty()) return !config_.practice() && reveal.locks().empty();
  const std::int64_t latest = locks_.rbegin()->first;
  return std::ranges::any_of(locks_, [&](const auto& noted) {
    const bool owed = !config_.practice() || noted.first > latest - kPracticeLocksRevealed;
    return owed &&
           std::ranges::count(reveal.locks(), noted.first, &v1::LockReveal::Entry::number) == 0;
  });
}

}  // namespace parlour::client
