// Keys as ncurses reads them, from a pseudo-terminal.
#include "client/console/screen/typing/keys.h"

#include <gtest/gtest.h>
#include <pty.h>
#include <unistd.h>

#include <cstdio>

#include "client/console/screen/typing/line_editor.h"

// Last, because its macros take everyday words.
#include <curses.h>

namespace parlour::client::screen {
namespace {

class TerminalKeys : public testing::Test {
 protected:
  void SetUp() override {
    termios modes{};
    cfmakeraw(&modes);
    ASSERT_EQ(openpty(&keyboard_, &terminal_, nullptr, &modes, nullptr), 0);
    file_ = fdopen(terminal_, "r+");
    screen_ = newterm("xterm-256color", file_, file_);
    ASSERT_NE(screen_, nullptr);
  }

  void TearDown() override {
    endwin();
    delscreen(screen_);
    std::fclose(file_);
  }

  // Each piece is read before the next is sent.
  std::string LineAfter(std::initializer_list<std::string_view> pieces) const {
    KeyReader reader(terminal_);
    LineEditor editor;
    for (const std::string_view bytes : pieces) {
      EXPECT_EQ(write(keyboard_, bytes.data(), bytes.size()), std::ssize(bytes));
      for (const Key& key : reader.Read().value_or(std::vector<Key>())) {
        if (key.kind == Key::Kind::kPaste) editor.Paste(key.text, "; ");
        editor.Press(key);
      }
    }
    return editor.text();
  }

  int keyboard_ = -1;
  int terminal_ = -1;
  std::FILE* file_ = nullptr;
  SCREEN* screen_ = nullptr;
};

TEST_F(TerminalKeys, KeysMayArriveInPiecesAndUnknownOnesAreDropped) {
  EXPECT_EQ(
      LineAfter({"a\xE4", "\xBD\xA0\033[", "D\033[15;2~b\033[200~1\r\r", "2\033[2J\033", "[201~"}),
      "ab1; 2你");
  EXPECT_EQ(LineAfter({"a\033[99;7~b\033Ozc"}), "abc");
  EXPECT_EQ(LineAfter({"\033[200~q\033[\033[201~", "12yz"}), "q12yz");
  EXPECT_EQ(LineAfter({"\xE9\r", "ab"}), "ab");
}

TEST_F(TerminalKeys, TheEditingKeysOfTheTerminalAndOfAShellBothWork) {
  EXPECT_EQ(LineAfter({"bc\033OHa\033OFd\033OD\033[3~"}), "abc");
  EXPECT_EQ(LineAfter({"c\033[1~b\033[4~d\033[Ha\033[Fe"}), "abcde");
  EXPECT_EQ(LineAfter({"bc\001a\005d\177"}), "abc");
  EXPECT_EQ(LineAfter({"one three\033[1;5Dtwo \033b\033f!"}), "one two! three");
  EXPECT_EQ(LineAfter({"one two\033\177"}), "one ");
}

TEST_F(TerminalKeys, AClosedTerminalEndsTheInput) {
  KeyReader reader(terminal_);
  EXPECT_TRUE(reader.Read());
  close(keyboard_);
  EXPECT_FALSE(reader.Read());
}

}  // namespace
}  // namespace parlour::client::screen
