#include "client/console/plain/keyboard.h"

#include "client/console/plain/printing.h"
#include "common/platform/terminal.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// Far longer than any line that a server accepts. The rest of a longer one is dropped.
constexpr std::size_t kLongestLine = 16'384;
constexpr int kForever = -1;
// The lines of a paste come closer together than this, and nobody types that fast.
constexpr int kPasteGapMs = 10;

// Stops the terminal from editing or showing what is typed.
void SendKeysDirectly() { platform::SetInputModes({.edits_lines = false, .echoes = false}); }

// Erases the text that is just before the cursor.
void RubOut(std::string_view text) {
  for (int column = DisplayWidth(text); column > 0; --column) PrintText("\b \b");
}

// Gives the earlier setting. Does nothing unless the input is a terminal.
bool SwitchEcho(bool echo) {
  const auto earlier = platform::GetInputModes();
  if (earlier) platform::SetInputModes({.edits_lines = earlier->edits_lines, .echoes = echo});
  return earlier && earlier->echoes;
}

}  // namespace

Keyboard::Keyboard(bool plain)
    : ended_(!platform::HasInput()),
      is_terminal_(platform::IsTerminal(platform::Stream::kInput)),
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
  const auto bytes = ended_ ? std::nullopt : platform::ReadInput(timeout_ms);
  if (!bytes) return false;
  for (const char byte : *bytes) {
    // Ctrl-D arrives as one of these if it was pressed just as ReadUnfinishedLine changed modes.
    if (is_terminal_ && (byte == '\x04' || byte == '\0') && UnfinishedLine().empty()) {
      ended_ = true;
      return false;
    }
    line_modes_ ? Edit(byte) : pending_.push_back(byte);
  }
  ended_ = bytes->empty();
  return !ended_;
}

// A terminal holds back a line that has no end for as long as it is editing lines.
void Keyboard::ReadUnfinishedLine() {
  const auto editing = platform::GetInputModes();
  if (!editing) return;
  platform::SetInputModes({.edits_lines = false, .echoes = editing->echoes});
  ReadMore(0);
  platform::SetInputModes(*editing);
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
  if (line_modes_) SendKeysDirectly();
}

std::string_view Keyboard::UnfinishedLine() const {
  return std::string_view(pending_).substr(pending_.rfind('\n') + 1);
}

void Keyboard::PrintAboveTyping(const std::function<void()>& print) {
  const auto modes = is_terminal_ && !hidden_ && platform::IsTerminal(platform::Stream::kOutput)
                         ? platform::GetInputModes()
                         : std::nullopt;
  if (modes && !line_modes_ && modes->echoes && !ReadMore(0)) {
    ReadUnfinishedLine();
    if (!UnfinishedLine().empty()) {
      line_modes_ = modes;
      SendKeysDirectly();
    }
  }
  if (line_modes_) RubOut(UnfinishedLine());
  print();
  if (line_modes_) PrintText(UnfinishedLine());
}

void Keyboard::Edit(char key) {
  const platform::InputModes keys = *line_modes_;
  const bool erases = key == keys.erase || key == '\b';
  if (!erases && key != keys.erase_line && key != keys.erase_word) {
    if (key != '\n' && static_cast<unsigned char>(key) < ' ') return;
    pending_ += key;
    PrintText({&key, 1});
    if (key == '\n') StopEditing();
    return;
  }
  const std::string_view line = UnfinishedLine();
  std::size_t kept = 0;
  if (key == keys.erase_word) kept = line.find_last_of(' ', line.find_last_not_of(' ')) + 1;
  if (erases && !line.empty()) {
    const auto continues_character = [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; };
    for (kept = line.size() - 1; kept > 0 && continues_character(line[kept]);) --kept;
  }
  marked_ = marked_ && kept > 0;
  RubOut(line.substr(kept));
  pending_.resize(pending_.size() - line.size() + kept);
}

void Keyboard::StopEditing() {
  if (line_modes_) platform::SetInputModes(*line_modes_);
  line_modes_.reset();
}

void Keyboard::DropUnfinishedLine() { platform::DiscardInput(); }

}  // namespace parlour::client
