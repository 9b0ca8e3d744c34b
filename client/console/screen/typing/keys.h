// Reads keys and pastes through ncurses.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::client::screen {

struct Key {
  enum class Kind : std::uint8_t {
    kText,
    kPaste,
    kEnter,
    kEscape,
    kLeft,
    kRight,
    kWordLeft,
    kWordRight,
    kHome,
    kEnd,
    kUp,
    kDown,
    kPageUp,
    kPageDown,
    kBackspace,
    kDelete,
    kDeleteOrEnd,
    kEraseWord,
    kEraseToStart,
    kEraseToEnd,
    kRedraw,
    kHelp,
  };

  Kind kind = Kind::kText;
  std::string text;  // Of kText and kPaste. It may be any bytes.
};

// Construct it after the Terminal. An unfinished character, escape sequence or paste is kept for
// the next call.
class KeyReader {
 public:
  // `descriptor` is the input that ncurses was given.
  explicit KeyReader(int descriptor = 0);

  // The keys that have been pressed, without waiting. Nothing if the terminal has closed.
  std::optional<std::vector<Key>> Read();

  // The keys in bytes that were read before ncurses started.
  std::vector<Key> Decode(std::string_view bytes);

 private:
  void Take(int code);
  void TakeKey(int code);
  std::vector<Key> Finish();

  int descriptor_;
  std::vector<Key> keys_;
  int previous_ = 0;
  std::string character_;  // The first bytes of a UTF-8 character.
  std::string sequence_;   // The start of an escape sequence that ncurses did not recognise.
  std::optional<std::string> paste_;  // While one is arriving.
};

}  // namespace parlour::client::screen
