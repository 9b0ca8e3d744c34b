// Questions that are asked outside a room. Each gives nothing at the end of input.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/console/api/api_result.h"
#include "client/console/plain/keyboard.h"
#include "client/console/plain/printing.h"

namespace parlour::client {

// Gives the answer after CleanLine.
std::optional<std::string> AskText(Keyboard& keyboard, std::string_view prompt);

// Gives the line as it was typed, without showing it. It is empty at the end of input.
std::string AskHidden(Keyboard& keyboard, std::string_view prompt);

// Asks before something that cannot be undone. Without a terminal, it fails with advice to pass
// --yes.
ApiResult<> Confirm(Keyboard& keyboard, std::string_view question);
// Gives the index of a choice, the first for an empty answer, and nothing for "q".
std::optional<std::size_t> AskChoice(Keyboard& keyboard, std::string_view question,
                                     const Lines& choices);

template <typename Value>
using Choices = std::vector<std::pair<Value, std::string>>;

// The same, but gives the value that goes with the chosen text.
template <typename Value>
std::optional<Value> AskValue(Keyboard& keyboard, std::string_view question,
                              const Choices<Value>& choices) {
  Lines texts;
  for (const auto& [value, text] : choices) texts.push_back(text);
  const auto index = AskChoice(keyboard, question, texts);
  return index ? std::optional(choices[*index].first) : std::nullopt;
}

}  // namespace parlour::client
