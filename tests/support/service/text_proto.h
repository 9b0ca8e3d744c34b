// Messages written, and compared, in Protobuf's text format.
#pragma once

#include <google/protobuf/text_format.h>

#include <stdexcept>
#include <string>

#include "common/result/result.h"

namespace parlour::test {

template <typename Message>
Message Parse(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) {
    throw std::invalid_argument("Not a valid message: " + text);
  }
  return message;
}

// On one line, with repeated numbers in brackets.
inline std::string Text(const google::protobuf::Message& message) {
  google::protobuf::TextFormat::Printer printer;
  printer.SetSingleLineMode(true);
  printer.SetUseShortRepeatedPrimitives(true);
  printer.SetUseUtf8StringEscaping(true);
  std::string text;
  printer.PrintToString(message, &text);
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

// "OK", or the name of the reason for the refusal.
template <typename T>
std::string ReasonOf(const Result<T>& result) {
  return result ? "OK" : std::string(result.error().reason.name);
}

}  // namespace parlour::test
