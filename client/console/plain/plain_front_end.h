// The line-by-line front end, for terminals, pipes and screen readers. It never moves the cursor.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/console/plain/keyboard.h"
#include "client/console/plain/printing.h"
#include "client/console/session/event_loop.h"
#include "client/console/session/front_end.h"
#include "client/console/session/room_state.h"

namespace parlour::client {

class PlainFrontEnd final : public FrontEnd {
 public:
  PlainFrontEnd(const RoomState& state, Keyboard& keyboard, EventLoop& loop);
  PlainFrontEnd(const PlainFrontEnd&) = delete;
  PlainFrontEnd& operator=(const PlainFrontEnd&) = delete;
  ~PlainFrontEnd() override;

  void ShowUpdate(std::span<const v1::Event> events) override;
  void ShowTopic(Topic topic) override;
  void ShowNotice(std::string_view sentence) override;
  void ShowRange(const TextRange& place) override;
  void AskForLine(LineHandler handle) override;
  bool LineIsStale() const override { return delivered_stale_; }
  void ReleaseTerminal() override { keyboard_.StopEditing(); }
  void RetakeTerminal() override { keyboard_.Resume(); }

 private:
  void AwaitLine();
  void DeliverLine();
  void Print(const Lines& lines);
  void ShowPromptIfNew();
  void WarnBeforeTimeIsUp();

  const RoomState& state_;
  Keyboard& keyboard_;
  EventLoop& loop_;
  LineHandler handle_line_;  // Empty unless a line is wanted.
  bool reading_ = false;     // Waiting for standard input.
  std::string prompt_;       // The last one printed.
  bool delivered_stale_ = false;
};

}  // namespace parlour::client
