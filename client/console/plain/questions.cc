#include "client/console/plain/questions.h"

#include <fmt/core.h>

#include <csignal>

#include "client/console/session/event_loop.h"
#include "client/console/session/input/typed_line.h"
#include "common/text/text.h"

namespace parlour::client {

std::optional<std::string> AskText(Keyboard& keyboard, std::string_view prompt) {
  PrintText(prompt);
  const auto line = keyboard.ReadLine();
  if (!line || !keyboard.is_terminal()) PrintLine("");  // No echo has ended the prompt's line.
  return line ? std::optional(CleanLine(*line)) : std::nullopt;
}

ApiResult<> Confirm(Keyboard& keyboard, std::string_view question) {
  if (!keyboard.is_terminal())
    return Failure{.message = "That cannot be undone. Add --yes to go ahead."};
  const std::string answer = Folded(
      AskText(keyboard, fmt::format("{} It cannot be undone. [y/N] ", question)).value_or(""));
  if (answer == "y" || answer == "yes") return Ok{};
  return Failure{.message = "Nothing was changed."};
}

std::string AskHidden(Keyboard& keyboard, std::string_view prompt) {
  EventLoop loop;
  loop.OnSignals({Signal::kContinue}, [&](int /*signal*/) { keyboard.Resume(); });
  // The signal still ends the program, but the terminal's echo is restored first.
  loop.OnSignals({Signal::kStop, Signal::kHangUp, Signal::kQuit}, [&](int signal) {
    Keyboard::DropUnfinishedLine();
    keyboard.SetHidden(false);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  });
  EventLoop::Task read = [&] {
    keyboard.Fill();
    if (keyboard.has_line()) {
      loop.Stop();
    } else {
      loop.WhenInputIsReady(read);
    }
  };
  keyboard.SetHidden(true);
  PrintText(prompt);
  loop.Post(read);
  loop.Run();
  keyboard.SetHidden(false);
  PrintLine("");
  return keyboard.ReadLine().value_or("");
}

std::optional<std::size_t> AskChoice(Keyboard& keyboard, std::string_view question,
                                     const Lines& choices) {
  PrintLines({"", std::string(question)});
  for (std::size_t index = 0; index < choices.size(); ++index) {
    PrintLine(fmt::format("  {}  {}", index + 1, choices[index]));
  }
  const std::string prompt = fmt::format("Type 1 to {}, or q to quit [1]: ", choices.size());
  while (const auto line = AskText(keyboard, prompt)) {
    const std::string answer = Folded(*line);
    if (answer == "q" || answer == "quit" || answer == "exit") break;
    const int number = answer.empty() ? 1 : ReadInt(answer).value_or(0);
    if (number >= 1 && number <= std::ssize(choices)) return number - 1;
    PrintLine("Type the number of your choice, then press Enter.");
  }
  return std::nullopt;
}

}  // namespace parlour::client
