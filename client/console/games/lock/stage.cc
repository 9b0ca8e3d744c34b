// Draws a round of the lock game on the full screen.
#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "client/console/games/lock/board.h"
#include "client/console/games/lock/ui.h"
#include "client/console/screen/drawing/shapes.h"
#include "client/console/screen/layout/progress.h"
#include "client/console/session/input/room_input.h"
#include "client/console/session/input/typed_line.h"
#include "common/games/lock/combination.h"
#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

// The lock that the viewer is cracking or has set, or else the first.
const v1::Lock& LockInView(const RoomState& state) {
  const v1::LockView& view = state.room().lock();
  if (state.practising()) return *view.locks().rbegin();
  const auto own = std::ranges::find(view.locks(), view.own_lock(), &v1::Lock::number);
  return own == view.locks().end() ? view.locks(0) : *own;
}

const v1::Cracker* ViewerAt(const v1::Lock& lock, const RoomState& state) {
  const auto own = std::ranges::find_if(
      lock.crackers(), [&](const v1::Cracker& one) { return state.IsMe(one.player()); });
  return own == lock.crackers().end() ? nullptr : &*own;
}

lock::Digits TypedDigits(const Scene& scene, lock::Shape shape) {
  const TypedLine line(scene.editor.text());
  const bool named = line.word == "try" || line.word == "guess" || line.word == "set";
  const auto digits = lock::ReadDigits(shape, named ? line.rest : line.text);
  return digits ? *digits : lock::Digits();
}

// A box for each digit. Those beyond the end of `faces` are empty.
Block Windows(Lines faces, int digits, Style style, Space space) {
  const int count = std::clamp(digits, 1, lock::kMostDigits);
  faces.resize(count, " ");
  std::vector<Block> large;
  std::vector<Block> small;
  Row bare;
  for (const std::string& face : faces) {
    const Block type = LargeType({face, style}, {7, 3, space.unicode});
    large.push_back(Boxed(Card(type, std::max(Width(type) + 2, 5), 3, style), Style::kAccent));
    small.push_back(Boxed({Centred(Row{{face, style}}, 3)}, Style::kAccent));
    bare.push_back({(bare.empty() ? "" : " ") + (face == " " ? "_" : face), style});
  }
  return FirstThatFits(space,
                       {Beside(large, 0), Beside(small, 0), Boxed({bare}, Style::kAccent), {bare}});
}

Block Keypad(int symbols, const lock::Digits& pressed, bool live, bool tall) {
  constexpr int kNoKey = -1;
  constexpr std::array<std::array<int, 3>, 4> kKeys = {
      {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {kNoKey, 0, kNoKey}}};
  if (symbols > 10) return {{{fmt::format("0 to {}", symbols - 1), Style::kFaint}}};
  Block pad;
  for (const auto& keys : kKeys) {
    Row row;
    for (const int key : keys) {
      const bool there = key != kNoKey && key < symbols;
      const Style style = std::ranges::count(pressed, key) > 0 ? Style::kLitCard : Style::kCard;
      if (!row.empty()) row.push_back(Gap(1));
      row.push_back(there ? Span{fmt::format("  {}  ", key), live ? style : Style::kFaint}
                          : Gap(5));
    }
    if (keys[1] != 0 && keys[0] >= symbols) continue;
    if (tall && !pad.empty()) pad.emplace_back();
    pad.push_back(row);
  }
  return pad;
}

Span LockHeading(const v1::Lock& lock, const RoomState& state) {
  std::string owner = lock.has_setter() ? lock.setter().name() + "'s" : "The house's";
  if (state.IsMe(lock.setter())) owner = "Your";
  return {state.practising() ? fmt::format("{} lock, number {}", owner, lock.number())
                             : owner + " lock",
          Style::kStrong};
}

Span KeypadStanding(const v1::Cracker* own, const RoomState& state) {
  const v1::Player& turn = state.room().lock().turn();
  const v1::CrackerState standing = own == nullptr ? v1::CRACKER_STATE_CRACKING : own->state();
  if (standing == v1::CRACKER_STATE_FROZEN) return {" FROZEN ", Style::kBanner};
  if (standing == v1::CRACKER_STATE_OPENED) return {"✓ You opened it", Style::kGood};
  if (standing == v1::CRACKER_STATE_OUT) return {"✗ You are out", Style::kBad};
  if (state.IsMe(turn)) return {" YOUR TURN ", Style::kBanner};
  if (!turn.id().empty()) return {turn.name() + "'s turn", Style::kAccent};
  if (own == nullptr || !own->has_attempts_left()) return {};
  return {Counted(own->attempts_left(), "attempt") + " left",
          own->attempts_left() <= 3 ? Style::kWarning : Style::kPlain};
}

Block KeypadPanel(const Scene& scene, const v1::Lock& lock, Space space) {
  const RoomState& state = scene.state;
  const bool live = state.room().lock().task() == v1::LOCK_TASK_CRACK;
  lock::Digits digits;
  if (live && !IsSecret(scene.editor.text(), state)) {
    digits = TypedDigits(scene, {lock.digits(), lock.symbols()});
  }
  if (digits.empty() || state.room().config().lock().keypad_only()) {
    digits.insert(digits.begin(), lock.keypad().begin(), lock.keypad().end());
  }
  Lines faces;
  for (const int digit : digits) faces.push_back(std::to_string(digit));
  const Block windows = Windows(faces, lock.digits(), Style::kStrong,
                                {space.width, space.height >= 17 ? 5 : 3, space.unicode});
  const int width = std::max(Width(windows), 17);
  const auto with_keys = [&](bool tall) {
    return Centred(windows, width) + Centred(Keypad(lock.symbols(), digits, live, tall), width);
  };
  const Block standing = {Centred(Row{KeypadStanding(ViewerAt(lock, state), state)}, width)};
  return FirstThatFits(space, {with_keys(true) + Block(1) + standing, with_keys(true) + standing,
                               with_keys(false) + standing, Centred(windows, width) + standing});
}

Block CrackingStage(const Scene& scene, const v1::Lock& lock, Space space) {
  constexpr int kMostRows = 20;
  const RoomState& state = scene.state;
  const v1::LockConfig& config = state.room().config().lock();
  const v1::Cracker* own = ViewerAt(lock, state);
  const bool shared = config.mode() == v1::LOCK_MODE_TURNS;
  const int count = own == nullptr ? 0 : own->attempts();
  const bool limited = own != nullptr && own->has_attempts_left() && !shared;
  const Board board{lock.board(), lock.digits(),
                    count,        limited ? own->attempts_left() : kMostRows - lock.board_size(),
                    shared,       config.clues() == v1::LOCK_CLUES_EACH_DIGIT};
  const Row legend = config.clues() == v1::LOCK_CLUES_NONE
                         ? Row{{"No clues", Style::kFaint}}
                         : Row{{board.each_digit ? "[ ]" : "●", Style::kGood},
                               {" exact  "},
                               {board.each_digit ? "( )" : "○", Style::kWarning},
                               {" misplaced"}};

  const Space below = space.Less(0, 1);
  const Block panel =
      KeypadPanel(scene, lock, {(space.width / 2) - 2, below.height, space.unicode});
  const Space beside = below.Less(Width(panel) + 4, space.height >= 6 ? 1 : 0);
  const Block rows = BoardRows(board, beside);
  Span title = LockHeading(lock, state);
  if (!lock.ruled_out().empty())
    title.text += fmt::format(" has no {}", fmt::join(lock.ruled_out(), " or "));
  const Block heading = Caption(title, space.width);
  if (Width(rows) > beside.width || Width(legend) > beside.width || Height(panel) > below.height) {
    if (space.height < 5) return Centred(BoardRows(board, space), space.width);
    return heading + Centred(Block{legend} + BoardRows(board, space.Less(0, 2)), space.width);
  }
  // The board keeps one width, so that the keypad stays put as it fills.
  const Block titled = Block{Fitted(legend, std::min(beside.width, 24))} + rows;
  const Block both = Centred(Beside(std::array{panel, titled}, 4), space.width);
  return FirstThatFits(space, {heading + Block(1) + both, heading + both, both});
}

// The windows of a lock under a heading, with more under them.
Block ClosedLock(const Span& heading, const Lines& faces, int digits, const Block& under,
                 Space space) {
  const Block top = Caption(heading, space.width);
  const Block gap(space.height >= Height(top) + Height(under) + 7 ? 1 : 0);
  const Space rest = space.Less(0, Height(top) + Height(under));
  return top + gap + Centred(Windows(faces, digits, Style::kStrong, rest), space.width) + gap +
         under;
}

Block ChoosingStage(const Scene& scene, Space space) {
  const v1::LockConfig& config = scene.state.room().config().lock();
  const Lines dots(TypedDigits(scene, {config.digits(), config.symbols()}).size(), "●");
  return ClosedLock({"Set your lock", Style::kStrong}, dots, config.digits(),
                    Caption({"Nobody sees what you type.", Style::kFaint}, space.width), space);
}

Block SpectatorStage(const Scene& scene, const v1::Lock& lock, Space space) {
  const RoomState& state = scene.state;
  const bool duel = state.room().lock().locks_size() > 1 && !state.practising();
  const Span heading =
      duel ? Span{"Each cracks the next player's lock", Style::kStrong} : LockHeading(lock, state);
  if (!lock.watched().empty()) {
    const Board board{.tries = lock.watched(), .digits = lock.digits(), .shared = true};
    return Caption(heading, space.width) + Centred(BoardRows(board, space.Less(0, 1)), space.width);
  }
  const Block race = Centred(ProgressChart(state, space.Less(0, 4)), space.width);
  return ClosedLock(heading, Lines(lock::kMostDigits, "?"), lock.digits(), race, space);
}

Block LockStage(const Scene& scene, Space space) {
  const RoomState& state = scene.state;
  const v1::Room& room = state.room();
  const int digits = room.config().lock().digits();
  if (AwaitsSecret(state)) return ChoosingStage(scene, space);
  if (room.lock().locks().empty()) {
    return ClosedLock({"There is no lock yet", Style::kStrong}, {}, digits, {}, space);
  }
  const v1::Lock& lock = LockInView(state);
  if (lock.commitment().empty()) {
    return ClosedLock({lock.setter().name() + " is setting the lock…", Style::kStrong}, {}, digits,
                      {}, space);
  }
  const bool has_board = ViewerAt(lock, state) != nullptr ||
                         (state.practising() && state.seated()) ||
                         room.config().lock().mode() == v1::LOCK_MODE_TURNS;
  return has_board ? CrackingStage(scene, lock, space) : SpectatorStage(scene, lock, space);
}

}  // namespace
}  // namespace parlour::client::screen

namespace parlour::client {

screen::Block LockUi::Stage(const screen::Scene& scene, screen::Space space) const {
  return screen::LockStage(scene, space);
}

}  // namespace parlour::client
