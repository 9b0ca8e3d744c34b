#include "client/console/plain/keyboard.h"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "client/console/plain/printing.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// Far longer than any line that a server accepts. The rest of a longer one is dropped.
constexpr std::size_t kLongestLine = 16'384;
constexpr int kForever = -1;
// The lines of a paste come closer together than this, and nobody types that fast.
constexpr int kPasteGapMs = 10;

// Stops the terminal from editing or showing what is typed.
void SendKeysDirectly(termios modes) {
  modes.c_lflag &= ~tcflag_t{ICANON | ECHO};
  modes.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

// Erases the text that is just before the cursor.
void RubOut(std::string_view text) {
  for (int column = DisplayWidth(text); column > 0; --column) PrintText("\b \b");
}

// Gives the earlier setting. Does nothing unless the input is a terminal.
bool SwitchEcho(bool echo) {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return false;
  const bool earlier = (modes.c_lflag & ECHO) != 0;
  modes.c_lflag = echo ? modes.c_lflag | ECHO : modes.c_lflag & ~tcflag_t{ECHO};
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  return earlier;
}

}  // namespace

// If standard input was left closed, gRPC may have taken its number for a descriptor of its own.
// That one is marked to close on exec, which an inherited one never is.
Keyboard::Keyboard(bool plain)
    : ended_(fcntl(STDIN_FILENO, F_GETFD) != 0),
      is_terminal_(isatty(STDIN_FILENO) != 0),
      plain_(plain) {}

std::optional<std::string> Keyboard::ReadLine() {
  while (!has_line()) Fill(kForever);
  if (pending_.empty()) return std::nullopt;
  std::string line = pending_.substr(0, pending_.find('\n'));
  pending_.erase(0, line.size() + 1);
  return line;
}

bool Keyboard::has_line() const { return ended_ || pending_.find('\n') != std::string::npos; }

void Keyboard::Fill(int timeout_ms) {
  if (has_line()) return;
  if (pending_.size() > kLongestLine) pending_.resize(kLongestLine);
  ReadMore(timeout_ms);
}

bool Keyboard::ReadMore(int timeout_ms) {
  pollfd readable{.fd = STDIN_FILENO, .events = POLLIN};
  if (ended_ || poll(&readable, 1, timeout_ms) <= 0) return false;
  std::array<char, 4096> bytes{};
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  for (const char byte : std::string_view(bytes.data(), std::max<ssize_t>(count, 0))) {
    // Ctrl-D arrives as one of these if it was pressed just as ReadUnfinishedLine changed modes.
    if (is_terminal_ && (byte == '\x04' || byte == '\0') && UnfinishedLine().empty()) {
      ended_ = true;
      return false;
    }
    line_modes_ ? Edit(byte) : pending_.push_back(byte);
  }
  ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  return count > 0;
}

// A terminal holds back a line that has no end for as long as it is editing lines.
void Keyboard::ReadUnfinishedLine() {
  termios editing{};
  if (tcgetattr(STDIN_FILENO, &editing) != 0) return;
  termios direct = editing;
  direct.c_lflag &= ~tcflag_t{ICANON};
  direct.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &direct);
  ReadMore(0);
  tcsetattr(STDIN_FILENO, TCSANOW, &editing);
}

void Keyboard::JoinPaste(const std::function<bool(std::string_view)>& belongs) {
  auto end = pending_.find('\n');
  if (!is_terminal_ || end == std::string::npos || !belongs(pending_.substr(0, end))) return;
  if (end == 0) return;  // Enter alone, which may be held down.
  while (pending_.size() < kLongestLine && ReadMore(kPasteGapMs)) {
  }
  if (!hidden_) ReadUnfinishedLine();  // Part of a secret stays where it can be dropped.
  while (end < pending_.size() - 1) {
    const auto next = pending_.find('\n', end + 1);
    if (!belongs(pending_.substr(end + 1, next - end - 1))) break;
    pending_[end] = '\r';
    end = next;
  }
}

void Keyboard::SetHidden(bool hidden) {
  if (hidden == hidden_) return;
  StopEditing();
  hidden_ = hidden;
  echoed_ = SwitchEcho(!hidden && echoed_);
}

void Keyboard::Resume() const {
  if (hidden_) SwitchEcho(false);
  if (line_modes_) SendKeysDirectly(*line_modes_);
}

std::string_view Keyboard::UnfinishedLine() const {
  return std::string_view(pending_).substr(pending_.rfind('\n') + 1);
}

void Keyboard::PrintAboveTyping(const std::function<void()>& print) {
  termios modes{};
  const bool visible = is_terminal_ && !hidden_ && isatty(STDOUT_FILENO) != 0 &&
                       tcgetattr(STDIN_FILENO, &modes) == 0;
  if (visible && !line_modes_ && (modes.c_lflag & ECHO) != 0 && !ReadMore(0)) {
    ReadUnfinishedLine();
    if (!UnfinishedLine().empty()) SendKeysDirectly(line_modes_.emplace(modes));
  }
  if (line_modes_) RubOut(UnfinishedLine());
  print();
  if (line_modes_) PrintText(UnfinishedLine());
}

void Keyboard::Edit(char key) {
  const auto& controls = line_modes_->c_cc;
  const auto is = [key](cc_t control) { return static_cast<cc_t>(key) == control; };
  const bool erases = is(controls[VERASE]) || key == '\b';
  if (!erases && !is(controls[VKILL]) && !is(controls[VWERASE])) {
    if (key != '\n' && static_cast<unsigned char>(key) < ' ') return;
    pending_ += key;
    PrintText({&key, 1});
    if (key == '\n') StopEditing();
    return;
  }
  const std::string_view line = UnfinishedLine();
  std::size_t kept = 0;
  if (is(controls[VWERASE])) kept = line.find_last_of(' ', line.find_last_not_of(' ')) + 1;
  if (erases && !line.empty()) {
    const auto continues_character = [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; };
    for (kept = line.size() - 1; kept > 0 && continues_character(line[kept]);) --kept;
  }
  marked_ = marked_ && kept > 0;
  RubOut(line.substr(kept));
  pending_.resize(pending_.size() - line.size() + kept);
}

void Keyboard::StopEditing() {
  if (line_modes_) tcsetattr(STDIN_FILENO, TCSANOW, &*line_modes_);
  line_modes_.reset();
}

void Keyboard::DropUnfinishedLine() { tcflush(STDIN_FILENO, TCIFLUSH); }

}  // namespace parlour::client
