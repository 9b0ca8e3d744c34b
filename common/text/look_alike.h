// Finds names that a reader could take for each other.
#pragma once

#include <string>
#include <string_view>

namespace parlour {

// Names look alike if they differ only in case, spaces, punctuation, or letters that Unicode lists
// as confusable, such as a Latin and a Cyrillic a. Ian looks like "lan", but not like Lan.
class NameLook {
 public:
  explicit NameLook(std::string_view name);

  bool Resembles(const NameLook& other) const {
    return in_lower_case_ == other.in_lower_case_ || as_written_ == other.as_written_;
  }

 private:
  // Both are needed, since a capital I looks like an l and is also the capital of i.
  std::string in_lower_case_;
  std::string as_written_;
};

}  // namespace parlour
