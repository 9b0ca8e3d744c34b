// What a session needs of a screen and a keyboard.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/console/session/input/intent.h"
#include "client/console/session/text_range.h"
#include "parlour/v1/event.pb.h"

namespace parlour::client {

// A front end reads the RoomState that the session keeps up to date.
class FrontEnd {
 public:
  // Gets nothing at the end of input.
  using LineHandler = std::function<void(std::optional<std::string>)>;

  virtual ~FrontEnd() = default;

  // The state has changed by these events, which may be none.
  virtual void ShowUpdate(std::span<const v1::Event> events) = 0;
  virtual void ShowTopic(Topic topic) = 0;
  virtual void ShowNotice(std::string_view sentence) = 0;
  // Marks the part of the typed text that the last notice refers to.
  virtual void ShowRange(const TextRange& place) = 0;

  // Calls the handler once, later, from the event loop.
  virtual void AskForLine(LineHandler handle) = 0;
  // Whether the line that was last given to a handler was begun before the present round.
  virtual bool LineIsStale() const = 0;

  // Called before and after Ctrl-Z stops the program.
  virtual void ReleaseTerminal() = 0;
  virtual void RetakeTerminal() = 0;
};

}  // namespace parlour::client
