#include "server/games/lock/practice.h"

#include <algorithm>

#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "server/games/lock/keypad.h"
#include "server/games/lock/moves.h"
#include "server/games/lock/view.h"

namespace parlour::lock {
namespace {

constexpr int kMostLocks = 10'000;
constexpr int kMostAddedAtOnce = 1'000;

// Only the latest locks are in a view or a reveal, so that these have a bounded size.
constexpr std::size_t kLocksInView = 5;
constexpr std::size_t kLocksRevealed = 64;

class PracticeGame final : public Game {
 public:
  explicit PracticeGame(const v1::RoomConfig& config) : state_{.config = config} {}

  std::unique_ptr<Game> Clone() const override { return std::make_unique<PracticeGame>(*this); }

  int DefaultRounds(int /*players*/) const override { return 1; }
  bool LongRunning() const override { return true; }
  bool Rated() const override { return false; }

  Result<Decision> Decide(const v1::Player& player, const v1::SubmitMoveRequest& request,
                          const RoundContext& context, Random& random) const override {
    const v1::LockMove& move = request.lock();
    if (move.has_add()) return Add(player, move.add(), random);
    if (move.has_choose() || move.has_give_up() || move.has_hint()) {
      return Refuse(reason::kWrongGame,
                    "A practice room has no choose, give_up or hint move. Add a lock instead.");
    }
    PARLOUR_TRY(CheckMoveNamesALock(state_, move));
    if (move.has_allow()) return Allow(state_, player, move, context);

    const Lock& lock = move.has_lock() ? state_.locks[move.lock() - 1] : state_.locks.back();
    const Cracker newcomer{.player = player, .limit = state_.options().attempt_limit()};
    const Cracker* known = lock.Find(player.id());
    auto decision = UseKeypad(state_, {lock, known != nullptr ? *known : newcomer}, move, context);
    if (decision && request.refuse_repeat()) PARLOUR_TRY(CheckNotRepeated(state_, *decision));
    // The round may never end, so whoever opens a lock can check its commitment at once.
    if (decision && decision->answer.lock().opened())
      decision->answer.mutable_lock()->set_salt(ToHex(lock.secret.salt));
    return decision;
  }

  Records Advance(const RoundContext& /*context*/, Random& /*random*/) const override { return {}; }
  Deadline NextDeadline() const override { return std::nullopt; }
  PlayerList Awaited(const RoundContext& /*context*/) const override { return {}; }
  void Rename(const Names& names) override { state_.Rename(names); }

  Record EndRound() const override {
    Record record;
    *record.mutable_event()->mutable_round_ended()->mutable_lock() =
        Reveal(Latest(kLocksRevealed), false);
    return record;
  }

  void StartRound(const v1::Event::RoundStarted& /*round*/, Time /*now*/) override {
    state_ = {.config = state_.config};
  }

  void Apply(const Record& record, Time now) override { state_.Apply(record, now); }

  SharedView ViewForAll(bool /*in_play*/) const override {
    v1::LockView view;
    view.set_lock_count(static_cast<int>(state_.locks.size()));
    return LocksForAll(Latest(kLocksInView), view);
  }

  Deadline ViewFor(const std::string& viewer, const SharedView& shared, const RoundContext& context,
                   bool in_play, std::string& fields) const override {
    AppendLocksFor(viewer, /*cracks=*/false, Latest(kLocksInView), shared, fields);
    if (!in_play || state_.locks.empty() || !context.seats(viewer)) return std::nullopt;
    v1::LockView view;
    view.set_own_lock(state_.locks.back().number);
    const Cracker* own = state_.locks.back().Find(viewer);
    if (own == nullptr || own->state == v1::CRACKER_STATE_CRACKING)
      view.set_task(v1::LOCK_TASK_CRACK);
    for (const int number : state_.frozen_locks) {
      const Lock& lock = state_.locks[number - 1];
      if (lock.Owner(context).id() == viewer) ShowWaiting(lock, view);
    }
    AppendFields(view, fields);
    return std::nullopt;
  }

 private:
  std::span<const Lock> Latest(std::size_t count) const {
    return std::span(state_.locks).last(std::min(count, state_.locks.size()));
  }

  Result<Decision> Add(const v1::Player& player, const v1::LockMove::Add& add,
                       Random& random) const {
    const int count = add.has_count() ? add.count() : 1;
    const int most = add.has_combination() ? 1 : kMostAddedAtOnce;
    if (count < 1 || count > most) {
      return Refuse(reason::kBadRequest,
                    "This move can add 1 to {most}, and you asked for {count}.",
                    "most"_a = Amount(most, "lock"), "count"_a = count);
    }
    const int first = static_cast<int>(state_.locks.size()) + 1;
    if (first + count - 1 > kMostLocks) {
      return Refuse(reason::kTooManyLocks,
                    "A practice room holds at most {most} locks. Make another room.",
                    "most"_a = kMostLocks);
    }
    Shape shape = state_.shape();
    if (add.has_digits()) shape.digits = add.digits();
    if (add.has_symbols()) shape.symbols = add.symbols();
    PARLOUR_TRY(CheckShape(shape));
    Digits digits(add.combination().digits().begin(), add.combination().digits().end());
    if (add.has_combination()) PARLOUR_TRY(CheckCombination(shape, digits));

    const v1::Player setter = add.has_combination() ? player : v1::Player();
    Decision decision;
    for (int number = first; number < first + count; ++number) {
      auto& added =
          *EventFor(number, decision.records.emplace_back(RecordBy(player))).mutable_added();
      added.set_digits(shape.digits);
      added.set_symbols(shape.symbols);
      added.set_by_house(!add.has_combination());
      if (!add.has_combination()) digits = RandomCombination(shape, random);
      decision.records.push_back(SetRecord(number, setter, digits, random));
    }
    auto& result = *decision.answer.mutable_lock();
    result.set_lock(first);
    result.set_commitment(decision.records[1].event().lock().set().commitment());
    return decision;
  }

  State state_;
};

}  // namespace

std::unique_ptr<Game> StartPractice(const v1::RoomConfig& config) {
  return std::make_unique<PracticeGame>(config);
}

}  // namespace parlour::lock
