#include "client/console/screen/typing/line_editor.h"

#include <algorithm>
#include <utility>

#include "client/console/screen/drawing/block.h"
#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

// Longer than the server accepts, so a line that is truncated here is refused rather than played.
constexpr std::size_t kMostCharacters = 2'000;
constexpr std::size_t kMostRemembered = 200;

// CleanLine would drop a lone space or combining mark, so the key is cleaned between two bars.
std::string CleanKey(const std::string& typed) {
  const std::string clean = CleanLine("|" + typed + "|");
  return clean.size() < 2 ? "" : clean.substr(1, clean.size() - 2);
}

}  // namespace

void LineEditor::Press(const Key& key) {
  const std::size_t size = characters_.size();
  const std::size_t before = cursor_ - std::min<std::size_t>(cursor_, 1);
  const std::size_t after = std::min(cursor_ + 1, size);
  switch (key.kind) {
    using enum Key::Kind;
    case kText:
      Insert(CleanKey(key.text));
      break;
    case kLeft:
      cursor_ = before;
      break;
    case kRight:
      cursor_ = after;
      break;
    case kWordLeft:
      cursor_ = WordStart();
      break;
    case kWordRight:
      cursor_ = WordEnd();
      break;
    case kHome:
      cursor_ = 0;
      break;
    case kEnd:
      cursor_ = size;
      break;
    case kUp:
      Recall(age_ + 1);
      break;
    case kDown:
      Recall(age_ - std::min<std::size_t>(age_, 1));
      break;
    case kBackspace:
      Erase(before, cursor_);
      break;
    case kDelete:
    case kDeleteOrEnd:
      Erase(cursor_, after);
      break;
    case kEraseWord:
      Erase(WordStart(), cursor_);
      break;
    case kEraseToStart:
      Erase(0, cursor_);
      break;
    case kEraseToEnd:
      Erase(cursor_, size);
      break;
    default:
      break;
  }
}

void LineEditor::Paste(std::string_view block, std::string_view separator) {
  std::string joined;
  while (!block.empty()) {
    const std::size_t end = std::min(block.find_first_of("\r\n"), block.size());
    const std::string line = CleanLine(block.substr(0, end));
    if (!line.empty() && !joined.empty()) joined += separator;
    joined += line;
    block.remove_prefix(std::min(end + 1, block.size()));
  }
  Insert(joined);
}

std::string LineEditor::Take() {
  std::string line = text();
  Erase(0, characters_.size());
  age_ = 0;
  draft_.clear();
  return line;
}

void LineEditor::Remember(const std::string& line) {
  if (CleanLine(line).empty() || (!history_.empty() && history_.front() == line)) return;
  history_.push_front(line);
  if (history_.size() > kMostRemembered) history_.pop_back();
  if (age_ > 0) age_ = std::min(age_ + 1, history_.size());
}

std::string LineEditor::text() const {
  std::string line;
  for (const std::string& character : characters_) line += character;
  return line;
}

void LineEditor::Insert(std::string_view clean) {
  for (std::string& character : Characters(clean)) {
    if (characters_.size() == kMostCharacters) return;
    if (DisplayWidth(character) > 0) {
      characters_.insert(characters_.begin() + static_cast<std::ptrdiff_t>(cursor_++),
                         std::move(character));
    } else if (cursor_ > 0) {
      characters_[cursor_ - 1] += character;
    }
  }
}

void LineEditor::Erase(std::size_t begin, std::size_t end) {
  characters_.erase(characters_.begin() + static_cast<std::ptrdiff_t>(begin),
                    characters_.begin() + static_cast<std::ptrdiff_t>(end));
  cursor_ = begin;
}

void LineEditor::Recall(std::size_t age) {
  if (age == age_ || age > history_.size()) return;
  if (age_ == 0) draft_ = text();
  age_ = age;
  Erase(0, characters_.size());
  Insert(age == 0 ? draft_ : history_[age - 1]);
}

std::size_t LineEditor::WordStart() const {
  std::size_t at = cursor_;
  while (at > 0 && characters_[at - 1] == " ") --at;
  while (at > 0 && characters_[at - 1] != " ") --at;
  return at;
}

std::size_t LineEditor::WordEnd() const {
  std::size_t at = cursor_;
  while (at < characters_.size() && characters_[at] == " ") ++at;
  while (at < characters_.size() && characters_[at] != " ") ++at;
  return at;
}

}  // namespace parlour::client::screen
