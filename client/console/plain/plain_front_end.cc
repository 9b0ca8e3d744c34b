#include "client/console/plain/plain_front_end.h"

#include <fmt/core.h>

#include <chrono>
#include <utility>

#include "client/console/plain/caret_lines.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/room_lines.h"
#include "client/console/session/input/room_input.h"
#include "client/console/session/wording/room_wording.h"

namespace parlour::client {
namespace {

constexpr std::chrono::seconds kWarningTime{10};

std::string ClockText(std::chrono::milliseconds left) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  if (seconds <= 60) return fmt::format("{} s", seconds);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace

PlainFrontEnd::PlainFrontEnd(const RoomState& state, Keyboard& keyboard, EventLoop& loop)
    : state_(state), keyboard_(keyboard), loop_(loop) {
  loop_.OnSignals({Signal::kContinue}, [this](int /*signal*/) { keyboard_.Resume(); });
}

PlainFrontEnd::~PlainFrontEnd() {
  if (keyboard_.hidden()) Keyboard::DropUnfinishedLine();  // Else the shell would show it.
  keyboard_.StopEditing();
  keyboard_.SetHidden(false);
}

void PlainFrontEnd::Print(const Lines& lines) {
  if (lines.empty()) return;
  keyboard_.PrintAboveTyping([&] { PrintLines(lines); });
  if (handle_line_) AwaitLine();  // That may have read the end of a line.
}

void PlainFrontEnd::ShowUpdate(std::span<const v1::Event> events) {
  const bool secret = AwaitsSecret(state_);
  // If time runs out while a secret is being typed, the partial secret must not start the next
  // line.
  if (handle_line_ && keyboard_.hidden() && !secret) Keyboard::DropUnfinishedLine();
  keyboard_.SetHidden(secret);
  for (const v1::Event& event : events) {
    if (event.has_round_started()) prompt_.clear();
    Print(EventLines(event, state_));
    if (event.has_round_started()) keyboard_.MarkUnfinishedLine();
  }
  if (handle_line_ && state_.caught_up()) ShowPromptIfNew();
  WarnBeforeTimeIsUp();
}

void PlainFrontEnd::ShowTopic(Topic topic) {
  Print(TopicLines(topic, state_));
  prompt_.clear();
}

void PlainFrontEnd::ShowNotice(std::string_view sentence) {
  Print({std::string(sentence)});
  prompt_.clear();
}

void PlainFrontEnd::ShowRange(const TextRange& place) { Print(CaretLines(place)); }

void PlainFrontEnd::AskForLine(LineHandler handle) {
  handle_line_ = std::move(handle);
  keyboard_.SetHidden(AwaitsSecret(state_));
  keyboard_.Fill();  // Read here so that lines typed ahead are not mistaken for one paste.
  ShowPromptIfNew();
  AwaitLine();
}

void PlainFrontEnd::AwaitLine() {
  if (keyboard_.has_line()) {
    loop_.Post([this] { DeliverLine(); });
    return;
  }
  if (std::exchange(reading_, true)) return;
  loop_.WhenInputIsReady([this] {
    reading_ = false;
    if (!handle_line_) return;
    keyboard_.Fill();
    keyboard_.JoinPaste(
        [this](std::string_view line) { return MayBePartOfAnswer(line, state_.room()); });
    AwaitLine();
  });
}

void PlainFrontEnd::DeliverLine() {
  if (!handle_line_ || !keyboard_.has_line()) return;
  delivered_stale_ = keyboard_.TakeMark();
  std::exchange(handle_line_, nullptr)(keyboard_.ReadLine());
}

void PlainFrontEnd::ShowPromptIfNew() {
  std::string prompt = PromptFor(state_);
  if (prompt == prompt_) return;
  prompt_ = std::move(prompt);
  if (prompt_.empty()) return;
  const auto left = state_.TimeLeft();
  Print({fmt::format("> {}{}", prompt_, left ? fmt::format(" [{}]", ClockText(*left)) : "")});
}

void PlainFrontEnd::WarnBeforeTimeIsUp() {
  const auto left = state_.TimeLeft();
  if (!left || *left <= kWarningTime || !state_.in_round() || state_.room().paused()) {
    loop_.CancelAlarm();
    return;
  }
  loop_.SetAlarm(*left - kWarningTime,
                 [this] { Print({fmt::format("{} seconds left.", kWarningTime.count())}); });
}

}  // namespace parlour::client
