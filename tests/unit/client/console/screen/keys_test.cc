// Keys as ncurses reads them, from a pipe that stands for an xterm.
#include "client/console/screen/typing/keys.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <cstdio>

#include "client/console/screen/typing/line_editor.h"

// Last, because its macros take everyday words.
#include <curses.h>

namespace parlour::client::screen {
namespace {

class TerminalKeys : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(pipe(ends_.data()), 0);
    screen_ = newterm("xterm-256color", std::fopen("/dev/null", "w"), fdopen(ends_[0], "r"));
    ASSERT_NE(screen_, nullptr);
  }

  void TearDown() override {
    endwin();
    delscreen(screen_);
  }

  // Each piece is read before the next is sent.
  std::string LineAfter(std::initializer_list<std::string_view> pieces) {
    KeyReader reader(ends_[0]);
    LineEditor editor;
    for (const std::string_view bytes : pieces) {
      EXPECT_EQ(write(ends_[1], bytes.data(), bytes.size()), std::ssize(bytes));
      for (const Key& key : reader.Read().value_or(std::vector<Key>())) {
        if (key.kind == Key::Kind::kPaste) editor.Paste(key.text, "; ");
        editor.Press(key);
      }
    }
    return editor.text();
  }

  std::array<int, 2> ends_{};
  SCREEN* screen_ = nullptr;
};

TEST_F(TerminalKeys, KeysMayArriveInPiecesAndUnknownOnesAreDropped) {
  EXPECT_EQ(
      LineAfter({"a\xE4", "\xBD\xA0\033[", "D\033[15;2~b\033[200~1\r\r", "2\033[2J\033", "[201~"}),
      "ab1; 2你");
  EXPECT_EQ(LineAfter({"a\033[99;7~b\033Ozc"}), "abc");
}

TEST_F(TerminalKeys, TheEditingKeysOfTheTerminalAndOfAShellBothWork) {
  EXPECT_EQ(LineAfter({"bc\033OHa\033OFd\033OD\033[3~"}), "abc");
  EXPECT_EQ(LineAfter({"bc\001a\005d\177"}), "abc");
  EXPECT_EQ(LineAfter({"one three\033[1;5Dtwo \033b\033f!"}), "one two! three");
  EXPECT_EQ(LineAfter({"one two\033\177"}), "one ");
}

TEST_F(TerminalKeys, AClosedTerminalEndsTheInput) {
  KeyReader reader(ends_[0]);
  EXPECT_TRUE(reader.Read());
  close(ends_[1]);
  EXPECT_FALSE(reader.Read());
}

}  // namespace
}  // namespace parlour::client::screen
