#include "client/console/screen/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "client/console/screen/drawing/ascii.h"
#include "client/console/screen/terminal_restore.h"
#include "common/base/text.h"

namespace parlour::client::screen {
namespace {

constexpr std::string_view kMarkPastes = "\033[?2004h";
constexpr std::string_view kStopMarkingPastes = "\033[?2004l";
constexpr short kDefault = -1;

struct Look {
  short foreground;
  short background;
  attr_t with_colour;
  attr_t without_colour;
};

// In the order of Ink. Only the eight colours are used, which the player's theme has chosen.
constexpr auto kLooks = std::to_array<Look>({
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
});
static_assert(kLooks.size() == static_cast<std::size_t>(Ink::kBanner) + 1);

std::string Capability(const char* name) {
  const char* value = tigetstr(name);
  return value == nullptr ? "" : value;
}

bool StartColour() {
  const char* refused = std::getenv("NO_COLOR");
  if ((refused != nullptr && *refused != '\0') || !has_colors()) return false;
  if (start_color() != OK || use_default_colors() != OK) return false;
  short pair = 0;
  for (const Look& look : kLooks) init_pair(++pair, look.foreground, look.background);
  return true;
}

void SendToTerminal(std::string_view codes) {
  std::fwrite(codes.data(), 1, codes.size(), stdout);
  std::fflush(stdout);
}

void PutSpan(const Span& span, int row, int column, bool unicode, bool colour) {
  const auto ink = static_cast<short>(span.ink);
  const attr_t look = colour ? kLooks[ink].with_colour : kLooks[ink].without_colour;
  const auto pair = static_cast<short>(colour ? ink + 1 : 0);
  // Each character is placed, so a width that the C library measures otherwise shifts nothing.
  for (const std::string& character : Characters(span.text)) {
    const bool solid = !unicode && character == "█";
    attr_set(solid ? look ^ A_REVERSE : look, pair, nullptr);
    mvaddstr(row, column, unicode ? character.c_str() : InAscii(character).c_str());
    column += DisplayWidth(character);
  }
}

bool InputArrives(int timeout_ms) {
  pollfd readable{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&readable, 1, timeout_ms) > 0;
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
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) throw std::runtime_error("The terminal cannot be set up. Try --plain.");
  const bool paged = !Capability("rmcup").empty();
  RestoreTerminalOnCrash(
      modes,
      std::string(kStopMarkingPastes) +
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
  GiveBack();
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
  if (!std::exchange(taken_, true)) {
    reset_prog_mode();
    SendToTerminal(kMarkPastes);
  }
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
}

void Terminal::Reset() {
  taken_ = false;
  clearok(curscr, true);
}

void Terminal::Suspend() {
  GiveBack();
  // Unlike SIGSTOP, this does nothing where there is no shell to come back from.
  struct sigaction stop{};
  struct sigaction handled{};
  stop.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &stop, &handled);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &handled, nullptr);
}

void Terminal::GiveBack() {
  SendToTerminal(kStopMarkingPastes);
  endwin();
  Reset();
}

std::optional<std::string> Terminal::Read() {
  constexpr int kRestOfSequenceMs = 30;
  std::string bytes;
  while (bytes.empty() ? InputArrives(0)
                       : bytes.ends_with('\033') && InputArrives(kRestOfSequenceMs)) {
    std::array<char, 4096> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) break;
    if (count <= 0) return std::nullopt;
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

}  // namespace parlour::client::screen
