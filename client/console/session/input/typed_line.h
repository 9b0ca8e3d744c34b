// Splits a typed line into words, and reads numbers and yes or no.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/result/result.h"

namespace parlour::client {

struct TypedLine {
  explicit TypedLine(std::string_view typed);

  bool HasDigits() const;
  bool IsPass() const;  // "pass", "give up" and the like.

  std::string text;    // After CleanLine, and without a leading slash.
  std::string folded;  // The same, case-folded for comparing.
  std::string word;    // The first word, folded.
  std::string rest;    // What follows that word, as typed.
  std::string block;   // The text, with the line breaks of a paste kept.
  bool had_slash = false;
};

// y, n, yes or no, in any case.
std::optional<bool> ReadYesOrNo(std::string_view typed);

// The same, or a small one in words: "none", "two".
std::optional<int> ReadCount(const std::string& word);

// It never quotes the line, which may be a mistyped secret.
Refusal NotUnderstood();

}  // namespace parlour::client
