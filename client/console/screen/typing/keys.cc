#include "client/console/screen/typing/keys.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>

namespace parlour::client::screen {
namespace {

constexpr std::string_view kPasteStart = "\033[200~";
constexpr std::string_view kPasteEnd = "\033[201~";
constexpr std::size_t kLongestPaste = 16'384;  // Far more than a line holds.
constexpr std::size_t kUnfinished = 0;

using Binding = std::pair<std::string_view, Key::Kind>;
using enum Key::Kind;

// Those of xterm, rxvt and the Linux console, and the controls that shells know.
constexpr auto kBindings = std::to_array<Binding>({
    {"\r", kEnter},
    {"\n", kEnter},
    {"\r\n", kEnter},
    {"\033OM", kEnter},
    {"\033", kEscape},
    {"\033[D", kLeft},
    {"\033OD", kLeft},
    {"\002", kLeft},
    {"\033[C", kRight},
    {"\033OC", kRight},
    {"\006", kRight},
    {"\033[1;5D", kWordLeft},
    {"\033[1;3D", kWordLeft},
    {"\033b", kWordLeft},
    {"\033[1;5C", kWordRight},
    {"\033[1;3C", kWordRight},
    {"\033f", kWordRight},
    {"\033[H", kHome},
    {"\033OH", kHome},
    {"\033[1~", kHome},
    {"\033[7~", kHome},
    {"\001", kHome},
    {"\033[F", kEnd},
    {"\033OF", kEnd},
    {"\033[4~", kEnd},
    {"\033[8~", kEnd},
    {"\005", kEnd},
    {"\033[A", kUp},
    {"\033OA", kUp},
    {"\020", kUp},
    {"\033[B", kDown},
    {"\033OB", kDown},
    {"\016", kDown},
    {"\033[5~", kPageUp},
    {"\033[6~", kPageDown},
    {"\177", kBackspace},
    {"\010", kBackspace},
    {"\033[3~", kDelete},
    {"\004", kDeleteOrEnd},
    {"\027", kEraseWord},
    {"\033\177", kEraseWord},
    {"\025", kEraseToStart},
    {"\013", kEraseToEnd},
    {"\014", kRedraw},
    {"\033OP", kHelp},
    {"\033[11~", kHelp},
    {"\033[[A", kHelp},
});

std::size_t SequenceLength(std::string_view bytes) {
  if (bytes.starts_with("\033O")) return bytes.size() < 3 ? kUnfinished : 3;
  if (bytes.starts_with("\033[[")) return bytes.size() < 4 ? kUnfinished : 4;
  if (!bytes.starts_with("\033[")) {
    return std::ranges::count(kBindings, bytes.substr(0, 2), &Binding::first) > 0
               ? bytes.substr(0, 2).size()
               : 1;
  }
  const std::size_t last = bytes.find_first_not_of("0123456789;:<=>?", 2);
  return last == std::string_view::npos ? kUnfinished : last + 1;
}

std::size_t KeyLength(std::string_view bytes) {
  if (bytes.front() == '\033') return SequenceLength(bytes);
  if (bytes.starts_with("\r\n")) return 2;
  const auto ones = [&](std::size_t at) { return std::countl_one<unsigned char>(bytes[at]); };
  const std::size_t promised = std::clamp(ones(0), 1, 4);
  for (std::size_t length = 1; length < promised; ++length) {
    if (length == bytes.size()) return kUnfinished;
    if (ones(length) != 1) return length;
  }
  return promised;
}

}  // namespace

std::vector<Key> KeyReader::Read(std::string_view bytes) {
  pending_ += bytes;
  std::vector<Key> keys;
  while (!pending_.empty() && (paste_ ? TakePaste(keys) : TakeKey(keys))) {
  }
  return keys;
}

bool KeyReader::TakeKey(std::vector<Key>& keys) {
  const std::string bytes = pending_.substr(0, KeyLength(pending_));
  if (bytes.empty()) return false;
  pending_.erase(0, bytes.size());
  const auto* bound = std::ranges::find(kBindings, bytes, &Binding::first);
  if (bound != kBindings.end()) {
    keys.push_back({bound->second});
  } else if (bytes == kPasteStart) {
    paste_.emplace();
  } else if (bytes.front() != '\033') {
    keys.push_back({kText, bytes});
  }
  return true;
}

bool KeyReader::TakePaste(std::vector<Key>& keys) {
  std::string paste = paste_.value_or("");
  const std::size_t end = pending_.find(kPasteEnd);
  const bool ended = end != std::string::npos;
  // The last bytes may be the start of the mark that ends the paste.
  const std::size_t sure =
      ended ? end : pending_.size() - std::min(pending_.size(), kPasteEnd.size());
  paste.append(pending_, 0, std::min(sure, kLongestPaste - paste.size()));
  pending_.erase(0, ended ? end + kPasteEnd.size() : sure);
  if (ended) {
    keys.push_back({kPaste, std::move(paste)});
    paste_.reset();
  } else {
    paste_ = std::move(paste);
  }
  return ended;
}

}  // namespace parlour::client::screen
