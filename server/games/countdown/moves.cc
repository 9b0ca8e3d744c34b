#include "server/games/countdown/moves.h"

#include <cstdlib>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/solver.h"
#include "server/games/countdown/deal.h"

namespace parlour::countdown {
namespace {

constexpr std::int64_t kLargestAnswer = 2'000'000'000;

v1::CountdownEvent& OwnEventIn(Record& record) {
  return *record.mutable_hidden()->mutable_own()->mutable_countdown();
}

Decision DecisionWithValue(const State& state, int value, Record record) {
  const int target = state.DealOf(record.event().player().id()).puzzle.target;
  Decision decision{.records = Only(std::move(record))};
  decision.answer.mutable_countdown()->set_value(value);
  decision.answer.mutable_countdown()->set_distance(std::abs(value - target));
  return decision;
}

Decision DecisionWithoutValue(Record record) {
  Decision decision{.records = Only(std::move(record))};
  decision.answer.mutable_countdown();
  return decision;
}

Result<Decision> Pick(const State& state, const v1::Player& player, int large, Random& random) {
  if (state.phase != Phase::kPicking)
    return Refuse(reason::kWrongPhase, "The numbers are already dealt.");
  if (player.id() != state.picker().id()) {
    return Refuse(reason::kNotYourTurn, "It is {player}'s turn to pick.",
                  "player"_a = state.picker().name());
  }
  if (large < 0 || large > kLargeTiles) {
    return Refuse(reason::kNumberOutOfRange, "Ask for 0 to {most} large numbers, not {count}.",
                  "most"_a = kLargeTiles, "count"_a = large);
  }
  return DecisionWithoutValue(DealtRecord(state, player, large, random));
}

Result<Decision> Declare(const State& state, const Contestant& contestant, int value) {
  if (!state.declares())
    return Refuse(reason::kWrongGame, "In this format you give your working, not a declaration.");
  if (contestant.declared)
    return Refuse(reason::kAlreadyDone, "You have already declared {declared}.",
                  "declared"_a = *contestant.declared);
  if (state.phase != Phase::kDeclaring)
    return Refuse(reason::kWrongPhase, "The time to declare is over.");
  if (value < 1 || value > kLargestTarget) {
    return Refuse(reason::kNumberOutOfRange, "Declare a number from 1 to {most}.",
                  "most"_a = kLargestTarget);
  }
  Record record = RecordBy(contestant.player);
  EventIn(record).mutable_declared();
  OwnEventIn(record).mutable_declared()->set_value(value);
  return DecisionWithValue(state, value, std::move(record));
}

Result<> CheckMayAnswer(const State& state, const Contestant& contestant) {
  if (state.TaskOf(contestant) == v1::COUNTDOWN_TASK_ANSWER) return Ok{};
  if (state.phase == Phase::kDeclaring) {
    return Refuse(reason::kWrongPhase, "Wait until everyone has declared, then give your working.");
  }
  return Refusal{reason::kAlreadyDone,
                 std::string(contestant.answer ? "You have already given your working."
                                               : "You declared no number in this round.")};
}

// The next step from the player's own answer, if that leads anywhere, or else a first step.
std::string HintFor(Puzzle puzzle, const Contestant& contestant) {
  const Solution best = *Solve(puzzle);
  const auto steps = Steps(best.expression);
  if (steps.empty()) return fmt::format("{} on its own", best.value);
  if (!contestant.answer) return steps.front();
  const auto own = ReadAnswer(contestant.answer->expression(), puzzle.tiles, Rules::kCards);
  puzzle.target = best.value;
  const auto finish = own ? FindFinish(puzzle, own->expression) : std::nullopt;
  if (!finish || finish->steps.empty()) return steps.front();
  return fmt::format("your {}, then {}", finish->from, finish->steps.front());
}

Result<Decision> GiveHint(const State& state, const Contestant& contestant) {
  PARLOUR_TRY(CheckHintsAreOn(state.config));
  if (contestant.hint)
    return Refuse(reason::kNoHint, "You have had your hint: {hint}.", "hint"_a = *contestant.hint);
  if (state.TaskOf(contestant) == v1::COUNTDOWN_TASK_UNSPECIFIED || contestant.declared)
    return Refuse(reason::kAlreadyDone, "It is too late for a hint in this round.");
  const std::string step = HintFor(state.PuzzleOf(contestant), contestant);
  Record record = RecordBy(contestant.player);
  EventIn(record).mutable_hinted();
  OwnEventIn(record).mutable_hinted()->set_step(step);
  Decision decision = DecisionWithoutValue(std::move(record));
  decision.answer.mutable_countdown()->set_hint(step);
  return decision;
}

Result<NextLine> ReadLine(const State& state, const Contestant& contestant,
                          const std::string& text) {
  const Puzzle& puzzle = state.PuzzleOf(contestant);
  const auto read = ReadNextLine(contestant.working, text, puzzle.tiles, state.rules());
  if (!read) {
    const Refusal& refusal = read.error().refusal;
    if (!state.options().give_results() || refusal.reason != reason::kWrongArithmetic)
      return refusal;
    // The usual refusal would give the result away.
    return Refuse(refusal.reason, "{working} is not {claimed}. Try again.",
                  "working"_a = refusal.arguments.at("working"),
                  "claimed"_a = refusal.arguments.at("claimed"));
  }
  auto checked = CheckOperators(text, puzzle.operators);
  if (checked && state.options().give_results()) checked = CheckResultsAreGiven(text);
  if (!checked) return checked.error().refusal;
  return *read;
}

Result<Decision> TakeAnswer(const State& state, const Contestant& contestant,
                            const v1::CountdownMove& move) {
  PARLOUR_TRY(CheckMayAnswer(state, contestant));
  const auto read = ReadLine(state, contestant, move.answer());
  PARLOUR_TRY(read);

  // The host's own tiles can multiply to more than an int holds.
  if (std::abs(read->answer.value) > kLargestAnswer)
    return Refuse(reason::kNumberOutOfRange, "That makes {value}, which is too far off to count.",
                  "value"_a = read->answer.value);
  const int value = static_cast<int>(read->answer.value);
  if (contestant.declared && value != *contestant.declared) {
    if (move.may_continue()) {
      Record record = RecordBy(contestant.player);
      EventIn(record).mutable_worked();
      OwnEventIn(record).mutable_worked()->mutable_working()->Add(read->working.begin(),
                                                                  read->working.end());
      return DecisionWithValue(state, value, std::move(record));
    }
    return Refuse(reason::kWrongArithmetic,
                  "That makes {value}, not the {declared} that you declared.", "value"_a = value,
                  "declared"_a = *contestant.declared);
  }
  Decision decision = DecisionWithValue(state, value, RecordBy(contestant.player));
  auto& result = *decision.answer.mutable_countdown();
  result.set_earlier_stands(contestant.answer &&
                            contestant.answer->distance() <= result.distance());

  Record& record = decision.records.front();
  EventIn(record).mutable_answered();
  auto& answered = *OwnEventIn(record).mutable_answered();
  answered.mutable_working()->Add(read->working.begin(), read->working.end());
  auto& answer = *answered.mutable_answer();
  *answer.mutable_player() = contestant.player;
  answer.set_expression(ToString(read->answer.expression));
  answer.set_value(value);
  answer.set_distance(result.distance());
  return decision;
}

}  // namespace

Result<Decision> DecideMove(const State& state, const v1::Player& player,
                            const v1::CountdownMove& move, Random& random) {
  const Contestant* contestant = state.Find(player.id());
  if (contestant == nullptr) return Refuse(reason::kWrongRole, "You play from the next round.");
  if (move.has_pick_large()) return Pick(state, player, move.pick_large(), random);
  if (state.phase == Phase::kPicking) {
    return Refuse(reason::kWrongPhase, "{player} has not picked the numbers yet.",
                  "player"_a = state.picker().name());
  }
  if (contestant->passed) return Refuse(reason::kAlreadyDone, "You have passed in this round.");
  if (move.has_declare()) return Declare(state, *contestant, move.declare());
  if (move.has_answer()) return TakeAnswer(state, *contestant, move);
  if (move.has_hint()) return GiveHint(state, *contestant);
  if (!move.has_pass_turn())
    return Refuse(reason::kBadRequest, "The move needs an action, such as answer or pass_turn.");
  Record record = RecordBy(player);
  EventIn(record).mutable_passed();
  return DecisionWithoutValue(std::move(record));
}

}  // namespace parlour::countdown
