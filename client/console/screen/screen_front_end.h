// The full-screen front end: it keeps the scene up to date, and draws it after every change.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/console/screen/layout/scene.h"
#include "client/console/screen/terminal.h"
#include "client/console/screen/typing/keys.h"
#include "client/console/session/event_loop.h"
#include "client/console/session/front_end.h"

namespace parlour::client::screen {

class ScreenFrontEnd final : public FrontEnd {
 public:
  // Controls the terminal until it is destroyed. `typed_ahead` is read as the first keys.
  ScreenFrontEnd(const RoomState& state, EventLoop& loop, Invitation invitation,
                 std::string typed_ahead);

  void ShowUpdate(std::span<const v1::Event> events) override;
  void ShowTopic(Topic topic) override;
  void ShowNotice(std::string_view sentence) override;
  void ShowRange(const TextRange& place) override;
  void AskForLine(LineHandler handle) override;
  bool LineIsStale() const override { return delivered_stale_; }
  void ReleaseTerminal() override { terminal_.Restore(); }
  void RetakeTerminal() override;

  // The result of the last match, to print once the full screen has closed.
  const Lines& closing_lines() const { return closing_lines_; }

 private:
  void AwaitKeys();
  void Press(const std::vector<Key>& keys);
  void Press(const Key& key);
  void TurnPage(int screenfuls);
  void DeliverLine();
  void Log(const v1::Event& event);
  void ForgetPlayer(const std::string& id);
  void NoteClock(bool restarted);
  void DrawSoon();
  void Draw();

  using Clock = std::chrono::steady_clock;

  struct Entered {
    std::optional<std::string> line;  // Nothing at the end of input.
    bool secret = false;
    bool stale = false;
  };

  EventLoop& loop_;
  Scene scene_;
  Terminal terminal_;
  KeyReader keys_;
  std::deque<Entered> entered_;   // Lines that the session has not asked for yet.
  LineHandler handle_line_;       // Empty unless a line is wanted.
  bool awaited_secret_ = false;   // Whether a secret was awaited at the last update.
  bool typing_is_stale_ = false;  // A round has begun since the line in the editor was begun.
  bool delivered_stale_ = false;
  bool draw_pending_ = false;
  Clock::time_point noticed_at_;
  // A notice is cleared once the prompt differs from this. Without it, the notice stays its time.
  std::optional<std::string> noticed_prompt_;
  std::chrono::milliseconds last_time_left_{};
  Lines closing_lines_;
};

}  // namespace parlour::client::screen
