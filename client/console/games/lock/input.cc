// Reads typed lines as moves of the lock game.
#include <algorithm>
#include <string>

#include "client/console/games/lock/ui.h"
#include "client/console/session/input/room_input.h"
#include "common/games/lock/combination.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

Result<v1::LockMove> ReadKeyPress(const std::string& typed) {
  const auto digit = ReadInt(typed);
  if (!digit) return Refuse(reason::kSyntax, "Enter one digit at a time, as in: enter 7");
  v1::LockMove move;
  move.set_enter(*digit);
  return move;
}

Result<v1::LockMove> ReadCombination(const std::string& typed, const v1::Room& room) {
  const v1::LockConfig& config = room.config().lock();
  const bool choosing = room.lock().task() == v1::LOCK_TASK_CHOOSE;
  lock::Shape shape{config.digits(), config.symbols()};
  v1::LockMove move;
  if (config.practice() && !room.lock().locks().empty()) {
    const v1::Lock& latest = *room.lock().locks().rbegin();
    shape = {latest.digits(), latest.symbols()};
    move.set_lock(latest.number());  // Named, in case a newer lock is added meanwhile.
  }
  const auto digits = lock::ReadDigits(shape, typed);
  PARLOUR_TRY(digits);
  if (!choosing && config.keypad_only() && digits->size() == 1) {
    move.set_enter(digits->front());
  } else {
    v1::Combination& combination = choosing ? *move.mutable_choose() : *move.mutable_attempt();
    combination.mutable_digits()->Add(digits->begin(), digits->end());
  }
  return move;
}

// The combination is checked here, so that a mistake can be retyped while typing is still hidden.
Result<v1::LockMove> ReadOwnLock(const std::string& typed, const v1::LockConfig& config) {
  const lock::Shape shape{config.digits(), config.symbols(), config.distinct()};
  PARLOUR_TRY(lock::CheckShape(shape));
  const auto digits = lock::ReadDigits(shape, typed);
  PARLOUR_TRY(digits);
  PARLOUR_TRY(lock::CheckCombination(shape, *digits));
  v1::LockMove move;
  move.mutable_add()->mutable_combination()->mutable_digits()->Add(digits->begin(), digits->end());
  return move;
}

// "[NAME] [COUNT]". A name may itself end in a number, so those who are waiting are tried first.
v1::LockMove ReadAllow(const std::string& typed, const v1::LockView& view) {
  v1::LockMove move;
  v1::LockMove::Allow& allow = *move.mutable_allow();
  allow.set_player(typed);
  const auto is_named = [&](const v1::Player& one) { return Folded(one.name()) == Folded(typed); };
  if (std::ranges::any_of(view.waiting(), is_named)) return move;
  const auto space = typed.rfind(' ');
  const bool one_word = space == std::string::npos;
  if (const auto count = ReadInt(one_word ? typed : typed.substr(space + 1))) {
    allow.set_attempts(*count);
    allow.set_player(one_word ? "" : typed.substr(0, space));
  }
  return move;
}

v1::LockMove RefuseMore(const std::string& name) {
  v1::LockMove move;
  move.mutable_allow()->set_player(name);
  move.mutable_allow()->set_attempts(0);
  return move;
}

Result<v1::LockMove> ReadLockMove(const TypedLine& line, const v1::Room& room) {
  const v1::LockConfig& config = room.config().lock();
  if (line.word == "set" && config.practice()) return ReadOwnLock(line.rest, config);
  if (line.word == "enter") return ReadKeyPress(line.rest);
  if (line.word == "allow") return ReadAllow(line.rest, room.lock());
  if (line.word == "refuse") return RefuseMore(line.rest);
  if (const auto yes = ReadYesOrNo(line.text); yes && !room.lock().waiting().empty()) {
    return *yes ? ReadAllow("", room.lock()) : RefuseMore("");
  }
  if ((line.word == "try" || line.word == "guess") && !line.rest.empty()) {
    return ReadCombination(line.rest, room);
  }
  if (line.HasDigits()) return ReadCombination(line.text, room);

  v1::LockMove move;
  if (line.folded == "clear") {
    move.mutable_clear();
  } else if (line.folded == "try") {
    move.mutable_try_open();
  } else if (line.folded == "hint") {
    move.mutable_hint();
  } else if (line.folded == "new") {
    move.mutable_add();
  } else if (line.IsPass()) {
    move.mutable_give_up();
  } else {
    return NotUnderstood();
  }
  return move;
}

}  // namespace

Result<> LockUi::ReadMove(const TypedLine& line, const v1::Room& room,
                          v1::SubmitMoveRequest& request) const {
  const auto move = ReadLockMove(line, room);
  PARLOUR_TRY(move);
  *request.mutable_lock() = *move;
  return Ok{};
}

std::optional<Intent> LockUi::ReadCommand(const TypedLine& line, const v1::Room& room) const {
  if (line.folded == "set" && IsPractice(room.config())) return AskForSecret{"set"};
  // From anyone who is not cracking a lock, this word opens the room to newcomers.
  if (line.folded != "open" || room.lock().task() != v1::LOCK_TASK_CRACK) return std::nullopt;
  v1::SubmitMoveRequest request = MoveRequest(room);
  request.mutable_lock()->mutable_try_open();
  return Intent(request);
}

Lines LockUi::CommandWords(const v1::RoomConfig& config) const {
  Lines words = {"try", "clear", "enter", "allow", "refuse", "review", "alert"};
  if (IsPractice(config)) Append(words, {"new", "set"});
  words.emplace_back("guess");
  if (config.hints()) words.emplace_back("hint");
  return words;
}

bool LockUi::MayBePartOfMove(const TypedLine& line, const v1::Room& room) const {
  return line.word != "enter" && line.word != "allow" && !room.config().lock().keypad_only();
}

}  // namespace parlour::client
