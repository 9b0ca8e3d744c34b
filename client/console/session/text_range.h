// A range of characters in something that a player typed.
#pragma once

#include <cstddef>
#include <string>

namespace parlour::client {

// The range [begin, end) counts characters from 0. The text may be any bytes, on several lines.
struct TextRange {
  std::string text;
  std::size_t begin = 0;
  std::size_t end = 0;
};

}  // namespace parlour::client
