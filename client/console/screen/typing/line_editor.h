// Edits the line that is being typed, and keeps a history of earlier ones.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "client/console/screen/typing/keys.h"

namespace parlour::client::screen {

class LineEditor {
 public:
  // Ignores a key that does not edit.
  void Press(const Key& key);

  // Inserts the lines of a block as one line, with the separator between them.
  void Paste(std::string_view block, std::string_view separator);

  // Gives the line and starts a new one. It enters the history only through Remember.
  std::string Take();
  void Remember(const std::string& line);

  std::string text() const;
  const std::vector<std::string>& characters() const { return characters_; }
  std::size_t cursor() const { return cursor_; }

 private:
  void Insert(std::string_view clean);
  void Erase(std::size_t begin, std::size_t end);
  void Recall(std::size_t age);
  std::size_t WordStart() const;
  std::size_t WordEnd() const;

  std::vector<std::string> characters_;
  std::size_t cursor_ = 0;
  std::deque<std::string> history_;  // The latest first.
  std::size_t age_ = 0;              // 0 for the new line, 1 for the latest in the history.
  std::string draft_;                // The new line, while an earlier one is shown.
};

}  // namespace parlour::client::screen
