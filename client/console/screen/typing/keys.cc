#include "client/console/screen/typing/keys.h"

#include <curses.h>
#include <poll.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

namespace parlour::client::screen {
namespace {

constexpr int kEscapeByte = '\033';
constexpr int kEscapeDelayMs = 30;
constexpr std::size_t kLongestPaste = 16'384;  // Far more than a line holds.

// Codes for the keys that terminfo does not describe.
constexpr int kPasteStart = 10'000;
constexpr int kPasteEnd = kPasteStart + 1;
constexpr int kPreviousWord = kPasteStart + 2;
constexpr int kNextWord = kPasteStart + 3;
constexpr int kAltBackspace = kPasteStart + 4;

constexpr int Ctrl(char letter) { return letter ^ 0x40; }

using Binding = std::pair<int, Key::Kind>;
using enum Key::Kind;

// clang-format off
// Sequences that terminfo lacks, or that terminals such as PuTTY send whatever TERM says.
constexpr auto kExtraSequences = std::to_array<std::pair<const char*, int>>({
    {"\033[200~", kPasteStart}, {"\033[201~", kPasteEnd}, {"\033\177", kAltBackspace},
    {"\033b", kPreviousWord}, {"\033[1;5D", kPreviousWord}, {"\033[1;3D", kPreviousWord},
    {"\033f", kNextWord}, {"\033[1;5C", kNextWord}, {"\033[1;3C", kNextWord},
    {"\033[A", KEY_UP}, {"\033[B", KEY_DOWN}, {"\033[C", KEY_RIGHT}, {"\033[D", KEY_LEFT},
    {"\033[H", KEY_HOME}, {"\033[1~", KEY_HOME}, {"\033[F", KEY_END}, {"\033[4~", KEY_END},
    {"\033[11~", KEY_F(1)},
});

constexpr auto kBindings = std::to_array<Binding>({
    {KEY_ENTER, kEnter}, {'\r', kEnter}, {'\n', kEnter}, {Ctrl('L'), kRedraw}, {KEY_F(1), kHelp},
    {KEY_LEFT, kLeft}, {Ctrl('B'), kLeft}, {kPreviousWord, kWordLeft},
    {KEY_RIGHT, kRight}, {Ctrl('F'), kRight}, {kNextWord, kWordRight},
    {KEY_HOME, kHome}, {KEY_FIND, kHome}, {Ctrl('A'), kHome},
    {KEY_END, kEnd}, {KEY_SELECT, kEnd}, {Ctrl('E'), kEnd},
    {KEY_UP, kUp}, {Ctrl('P'), kUp}, {KEY_PPAGE, kPageUp},
    {KEY_DOWN, kDown}, {Ctrl('N'), kDown}, {KEY_NPAGE, kPageDown},
    {KEY_BACKSPACE, kBackspace}, {Ctrl('H'), kBackspace}, {Ctrl('?'), kBackspace},
    {KEY_DC, kDelete}, {Ctrl('D'), kDeleteOrEnd},
    {Ctrl('W'), kEraseWord}, {kAltBackspace, kEraseWord},
    {Ctrl('U'), kEraseToStart}, {Ctrl('K'), kEraseToEnd},
});
// clang-format on

bool IsWholeCharacter(const std::string& bytes) {
  auto whole = static_cast<std::int32_t>(bytes.size());
  U8_TRUNCATE_IF_INCOMPLETE(bytes, 0, whole);
  return whole == std::ssize(bytes);
}

}  // namespace

KeyReader::KeyReader(int descriptor) : descriptor_(descriptor) {
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(kEscapeDelayMs);
  for (const auto& [sequence, code] : kExtraSequences) {
    define_key(sequence, 0);  // Removes any meaning that terminfo gave it.
    define_key(sequence, code);
  }
}

std::optional<std::vector<Key>> KeyReader::Read() {
  pollfd input{.fd = descriptor_, .events = POLLIN};
  const bool readable = poll(&input, 1, 0) > 0;
  int code = getch();
  if (readable && code == ERR) return std::nullopt;
  for (; code != ERR; code = getch()) Take(code);
  return Finish();
}

std::vector<Key> KeyReader::Decode(std::string_view bytes) {
  for (const unsigned char byte : bytes) Take(byte);
  return Finish();
}

// ncurses gives an escape sequence byte by byte if it does not know it, or if it arrives slowly.
// Those bytes are collected here and looked up again, so that they are never typed as text.
void KeyReader::Take(int code) {
  if (sequence_.size() == 1 && code != '[' && code != 'O') {
    sequence_.clear();
    if (!paste_) keys_.push_back({kEscape});
  }
  if (code == kEscapeByte || code > UCHAR_MAX) sequence_.clear();
  if (code == kEscapeByte || !sequence_.empty()) {
    sequence_ += static_cast<char>(code);
    const bool parameter = code >= '0' && code <= '?';
    if (sequence_.size() < 3 || parameter) return;
    code = key_defined(std::exchange(sequence_, {}).c_str());
  }
  if (code > 0) TakeKey(code);
}

void KeyReader::TakeKey(int code) {
  if (std::exchange(previous_, code) == '\r' && code == '\n') return;
  if (!U8_IS_TRAIL(code) || code > UCHAR_MAX) character_.clear();  // It was not valid UTF-8.
  const auto* bound = std::ranges::find(kBindings, code, &Binding::first);
  if (paste_) {
    if (code <= UCHAR_MAX && paste_->size() < kLongestPaste) *paste_ += static_cast<char>(code);
    if (code != kPasteEnd) return;
    keys_.push_back({kPaste, *std::move(paste_)});
    paste_.reset();
  } else if (code == kPasteStart) {
    paste_.emplace();
  } else if (bound != kBindings.end()) {
    keys_.push_back({bound->second});
  } else if (code <= UCHAR_MAX) {
    character_ += static_cast<char>(code);
    if (IsWholeCharacter(character_)) keys_.push_back({kText, std::exchange(character_, {})});
  }
}

// An escape with nothing after it is the Esc key.
std::vector<Key> KeyReader::Finish() {
  if (sequence_.size() == 1 && !paste_) {
    sequence_.clear();
    keys_.push_back({kEscape});
  }
  previous_ = 0;
  return std::exchange(keys_, {});
}

}  // namespace parlour::client::screen
