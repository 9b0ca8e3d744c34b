#include "client/console/screen/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "client/console/screen/drawing/ascii.h"
#include "client/console/screen/terminal_restore.h"
#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

// Turns on bracketed paste. It also undoes part of ncurses' keypad mode, so that the numeric keypad
// types digits and signs.
constexpr std::string_view kInputModes = "\033[?2004h\033>";
constexpr std::string_view kStopMarkingPastes = "\033[?2004l";
constexpr short kDefault = -1;

struct Attributes {
  short foreground;
  short background;
  attr_t with_colour;
  attr_t without_colour;
};

// In the order of Style. Only the eight colours are used, which the player's theme has chosen.
constexpr auto kAttributes = std::to_array<Attributes>({
    {kDefault, kDefault, A_NORMAL, A_NORMAL},
    {kDefault, kDefault, A_DIM, A_DIM},
    {kDefault, kDefault, A_BOLD, A_BOLD},
    {COLOR_CYAN, kDefault, A_BOLD, A_BOLD},
    {COLOR_GREEN, kDefault, A_BOLD, A_BOLD},
    {COLOR_YELLOW, kDefault, A_BOLD, A_BOLD},
    {COLOR_RED, kDefault, A_BOLD, A_BOLD},
    {COLOR_RED, kDefault, A_BOLD | A_UNDERLINE, A_BOLD | A_UNDERLINE},
    {COLOR_WHITE, COLOR_BLUE, A_BOLD, A_REVERSE},
    {COLOR_BLACK, COLOR_CYAN, A_NORMAL, A_BOLD | A_UNDERLINE},
    {COLOR_BLACK, COLOR_YELLOW, A_NORMAL, A_REVERSE | A_BOLD},
    {COLOR_WHITE, COLOR_BLACK, A_BOLD, A_NORMAL},
});
static_assert(kAttributes.size() == static_cast<std::size_t>(Style::kQrCode) + 1);

std::string Capability(const char* name) {
  const char* value = tigetstr(name);
  return value == nullptr ? "" : value;
}

bool StartColour() {
  const char* refused = std::getenv("NO_COLOR");
  if ((refused != nullptr && *refused != '\0') || !has_colors()) return false;
  if (start_color() != OK || use_default_colors() != OK) return false;
  short pair = 0;
  for (const Attributes& attributes : kAttributes)
    init_pair(++pair, attributes.foreground, attributes.background);
  return true;
}

void SendToTerminal(std::string_view codes) {
  std::fwrite(codes.data(), 1, codes.size(), stdout);
  std::fflush(stdout);
}

void PutSpan(const Span& span, int row, int column, bool unicode, bool colour) {
  const auto style = static_cast<short>(span.style);
  const attr_t attributes =
      colour ? kAttributes[style].with_colour : kAttributes[style].without_colour;
  const auto pair = static_cast<short>(colour ? style + 1 : 0);
  // Each character is positioned separately, in case the C library disagrees about its width.
  for (const std::string& character : Characters(span.text)) {
    const bool solid = !unicode && character == "█";
    attr_set(solid ? attributes ^ A_REVERSE : attributes, pair, nullptr);
    mvaddstr(row, column, unicode ? character.c_str() : InAscii(character).c_str());
    column += DisplayWidth(character);
  }
}

}  // namespace

bool Terminal::IsUsable() {
  int error = 0;
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return false;
  if (setupterm(nullptr, STDOUT_FILENO, &error) != OK) return false;
  const bool usable = !Capability("cup").empty();
  del_curterm(cur_term);
  return usable;
}

Terminal::Terminal() {
  std::setlocale(LC_CTYPE, "");
  unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  // If ncurses finds Ctrl-Z with its default action, it takes that signal over, and drops one that
  // comes while it draws. The session handles it instead.
  const auto on_suspend = std::signal(SIGTSTP, SIG_IGN);
  screen_ = newterm(nullptr, stdout, stdin);
  std::signal(SIGTSTP, on_suspend);
  if (screen_ == nullptr) throw std::runtime_error("The terminal cannot be set up. Try --plain.");
  const bool paged = !Capability("rmcup").empty();
  RestoreTerminalOnCrash(
      modes,
      std::string(kStopMarkingPastes) + Capability("rmkx") +
          (paged ? Capability("sgr0") + Capability("cnorm") + Capability("rmcup") : "\033[m\r\n"));
  colour_ = StartColour();
  cbreak();
  noecho();
  nonl();
  typeahead(-1);
  def_prog_mode();
}

Terminal::~Terminal() {
  flushinp();  // Else the shell would show the rest of a secret.
  Restore();
  CancelTerminalRestore();
  delscreen(screen_);
  std::setlocale(LC_CTYPE, "C");
}

Space Terminal::Measure() const {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0 &&
      is_term_resized(window.ws_row, window.ws_col)) {
    resize_term(window.ws_row, window.ws_col);
    clearok(curscr, true);
  }
  return {COLS, LINES, unicode_};
}

void Terminal::Draw(const Frame& frame) {
  const bool set_up = std::exchange(set_up_, true);
  if (!set_up) reset_prog_mode();
  erase();
  for (int row = 0; row < Height(frame.rows); ++row) {
    int column = 0;
    for (const Span& span : frame.rows[row]) {
      PutSpan(span, row, column, unicode_, colour_);
      column += DisplayWidth(span.text);
    }
  }
  wmove(stdscr, frame.cursor_row, frame.cursor_column);
  refresh();
  if (set_up) return;
  keypad(stdscr, true);
  SendToTerminal(kInputModes);
}

void Terminal::Reset() {
  set_up_ = false;
  clearok(curscr, true);
}

void Terminal::Restore() {
  SendToTerminal(kStopMarkingPastes);
  endwin();
  Reset();
}

}  // namespace parlour::client::screen
