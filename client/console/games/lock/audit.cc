#include "client/console/games/lock/audit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace parlour::client {
namespace {

constexpr int kTheNumber = 1;  // Higher or lower has one secret.
constexpr int kPracticeLocksRevealed = 64;

template <typename Field>
lock::Digits DigitsIn(const Field& digits) {
  return {digits.begin(), digits.end()};
}

Verdict Cheated(std::string fault) {
  return {.kind = Verdict::Kind::kCheated, .fault = std::move(fault)};
}

int LockOf(const v1::LockMove& move, const v1::LockResult& result) {
  return move.has_lock() ? move.lock() : result.lock();
}

lock::Digits DigitsTried(const v1::LockMove& move, const Evidence& evidence) {
  return move.has_attempt() ? DigitsIn(move.attempt().digits()) : evidence.keypad;
}

}  // namespace

RoundAudit::RoundAudit(v1::RoomConfig config) : config_(std::move(config)) {}

void RoundAudit::NoteEvent(const v1::Event& event) {
  if (event.has_round_started()) from_start_ = true;
  if (event.has_lock()) NoteLockEvent(event);
  if (event.has_number()) NoteNumberEvent(event.number());
  if (event.has_round_ended()) verdict_ = Judge(event.round_ended());
}

void RoundAudit::NoteView(const v1::Room& room) {
  for (const v1::Lock& lock : room.lock().locks()) {
    if (lock.commitment().empty()) continue;
    Evidence& evidence = Secret(lock.number());
    if (config_.lock().practice() && evidence.commitments.empty()) {
      evidence.shape = {lock.digits(), lock.symbols(), config_.lock().distinct()};
    }
    evidence.commitments.insert(lock.commitment());
    evidence.keypad = DigitsIn(lock.keypad());
    for (const v1::LockGuess& guess : lock.board()) evidence.Add(guess);
  }
  if (room.number().commitment().empty()) return;
  Evidence& evidence = Secret(kTheNumber);
  evidence.commitments.insert(room.number().commitment());
  for (const v1::NumberGuess& guess : room.number().board()) evidence.Add(guess);
}

void RoundAudit::NoteMove(const v1::SubmitMoveRequest& move, const v1::SubmitMoveResponse& answer) {
  if (move.has_lock()) NoteLockMove(move.lock(), answer.lock());
  if (move.number().has_choose()) Secret(kTheNumber).own = lock::Digits{move.number().choose()};
  if (move.number().has_guess()) {
    Secret(kTheNumber).hints.emplace(move.number().guess(), answer.number().hint());
  }
}

std::optional<Verdict> RoundAudit::VerdictOnOpening(const v1::LockMove& move,
                                                    const v1::LockResult& result) const {
  const auto found = secrets_.find(LockOf(move, result));
  if (!config_.lock().practice() || !result.opened() || found == secrets_.end()) {
    return std::nullopt;
  }
  const Evidence& evidence = found->second;
  const auto fault = FaultInLock(evidence, DigitsTried(move, evidence), result.salt());
  return fault ? Cheated(*fault) : Verdict{.secrets = 1, .clues = evidence.claims.size()};
}

const Evidence* RoundAudit::LastTriedBy(const v1::Player& player) const {
  const auto found = last_tried_.find(player.id());
  return found == last_tried_.end() ? nullptr : &secrets_.at(found->second);
}

Evidence& RoundAudit::Secret(int number) {
  const v1::LockConfig& options = config_.lock();
  const lock::Shape usual{options.digits(), options.symbols(), options.distinct()};
  return secrets_.try_emplace(number, Evidence{.shape = usual}).first->second;
}

void RoundAudit::NoteLockEvent(const v1::Event& event) {
  const v1::LockEvent& step = event.lock();
  Evidence& evidence = Secret(step.lock());
  if (step.has_added() && config_.lock().practice()) {
    evidence.shape = {step.added().digits(), step.added().symbols(), config_.lock().distinct()};
  }
  if (step.has_set()) evidence.commitments.insert(step.set().commitment());
  if (!step.tried().has_guess()) return;
  if (from_start_ && evidence.commitments.empty()) evidence.clue_came_first = true;
  evidence.Add(step.tried().guess());
  *evidence.board.emplace_back(step.tried().guess()).mutable_player() = event.player();
  last_tried_[event.player().id()] = step.lock();
}

void RoundAudit::NoteNumberEvent(const v1::NumberEvent& event) {
  Evidence& evidence = Secret(kTheNumber);
  if (event.has_chosen()) evidence.commitments.insert(event.chosen().commitment());
  if (!event.guessed().has_guess()) return;
  if (from_start_ && evidence.commitments.empty()) evidence.clue_came_first = true;
  evidence.Add(event.guessed().guess());
}

void RoundAudit::NoteLockMove(const v1::LockMove& move, const v1::LockResult& result) {
  const int number = LockOf(move, result);
  if (move.has_choose()) Secret(number).own = DigitsIn(move.choose().digits());
  if (move.add().has_combination()) {
    Secret(number).own = DigitsIn(move.add().combination().digits());
  }
  if (!move.has_attempt() && !move.has_try_open()) return;
  Evidence& evidence = Secret(number);
  Claim claim{.digits = DigitsTried(move, evidence), .opened = result.opened()};
  if (result.has_exact()) claim.pegs = {result.exact(), result.misplaced()};
  evidence.claims.insert(std::move(claim));
}

std::optional<Verdict> RoundAudit::Judge(const v1::RoundResult& result) {
  const bool locks = config_.has_lock();
  if (!locks && config_.number().mode() != v1::NUMBER_MODE_HIGHER_LOWER) return std::nullopt;
  const bool counts = result.void_cause().empty();
  if (counts && (locks ? LacksALock(result.lock()) : !result.has_number())) {
    return Cheated("the round counts, but a secret was not revealed");
  }
  Verdict verdict;
  if (locks) {
    verdict = JudgeLocks(result.lock());
  } else if (result.has_number()) {
    verdict = JudgeNumber(result.number());
  }
  if (verdict.kind == Verdict::Kind::kCheated || verdict.secrets > 0) return verdict;
  const auto committed = [](const auto& entry) { return !entry.second.commitments.empty(); };
  if (std::ranges::none_of(secrets_, committed)) return std::nullopt;
  return Verdict{.kind = Verdict::Kind::kUnchecked};
}

Verdict RoundAudit::JudgeLocks(const v1::LockReveal& reveal) {
  Verdict verdict;
  for (const v1::LockReveal::Entry& entry : reveal.locks()) {
    Evidence& evidence = Secret(entry.number());
    // A latecomer to a practice room has not seen its older locks.
    if (!from_start_ && config_.lock().practice() && evidence.commitments.empty()) continue;
    for (const v1::LockGuess& guess : entry.guesses()) evidence.Add(guess);
    if (const auto fault = FaultInLock(evidence, DigitsIn(entry.digits()), entry.salt())) {
      return Cheated(reveal.locks_size() == 1
                         ? *fault
                         : fmt::format("at lock {}, {}", entry.number(), *fault));
    }
    ++verdict.secrets;
    verdict.clues += evidence.claims.size();
  }
  return verdict;
}

Verdict RoundAudit::JudgeNumber(const v1::NumberReveal& reveal) {
  Evidence& evidence = Secret(kTheNumber);
  for (const v1::NumberGuess& guess : reveal.guesses()) evidence.Add(guess);
  const auto fault =
      FaultInNumber(evidence, config_.number().max(), reveal.number(), reveal.salt());
  return fault ? Cheated(*fault) : Verdict{.secrets = 1, .clues = evidence.hints.size()};
}

bool RoundAudit::LacksALock(const v1::LockReveal& reveal) const {
  const bool practice = config_.lock().practice();
  if (secrets_.empty()) return !practice && reveal.locks().empty();
  const std::int64_t latest = secrets_.rbegin()->first;
  return std::ranges::any_of(secrets_, [&](const auto& noted) {
    const bool owed = !practice || noted.first > latest - kPracticeLocksRevealed;
    return owed &&
           std::ranges::count(reveal.locks(), noted.first, &v1::LockReveal::Entry::number) == 0;
  });
}

}  // namespace parlour::client
