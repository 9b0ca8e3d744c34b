#include "tests/e2e/screen/window.h"

#include <fmt/core.h>
#include <vterm.h>

#include <array>
#include <regex>
#include <stdexcept>

namespace parlour::test {
namespace {

Launch InTerminal(const Words& command, Window::Environment environment, const TempFolder& home) {
  environment.merge(home.AsHome());
  environment.insert({{"TERM", "xterm-256color"}, {"LC_ALL", "C.UTF-8"}, {"NO_COLOR", ""}});
  return {.command = command, .environment = environment, .terminal = true};
}

Words ParlourCommand(const Server& server, const std::string& name, const Words& arguments) {
  Words command = {Program("parlour"), "--server", server.address(), "--name", name};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

VTermRect Whole(const VTerm* terminal) {
  VTermRect whole{};
  vterm_get_size(terminal, &whole.end_row, &whole.end_col);
  return whole;
}

VTermPos Cursor(VTerm* terminal) {
  VTermPos cursor{};
  vterm_state_get_cursorpos(vterm_obtain_state(terminal), &cursor);
  return cursor;
}

}  // namespace

Window::Window(const Words& command, const Environment& environment)
    : Process(InTerminal(command, environment, *this)), terminal_(vterm_new(24, 80), vterm_free) {
  vterm_set_utf8(terminal_.get(), 1);
  VTermScreen* screen = vterm_obtain_screen(terminal_.get());
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_reset(screen, 1);
}

Window::Window(const Server& server, const std::string& name, const Words& arguments,
               const Environment& environment)
    : Window(ParlourCommand(server, name, arguments), environment) {}

void Window::Enter(std::string_view line) const { Send(fmt::format("{}\r", line)); }

void Window::SetSize(int columns, int rows) {
  CatchUp();
  vterm_set_size(terminal_.get(), rows, columns);
  Resize(columns, rows);
}

// libvterm garbles a character that comes in two parts, so it gets only what ends in ASCII.
void Window::CatchUp() {
  std::string bytes = raw_output();
  while (bytes.size() > drawn_ && static_cast<unsigned char>(bytes.back()) >= 0x80)
    bytes.pop_back();
  drawn_ += vterm_input_write(terminal_.get(), bytes.data() + drawn_, bytes.size() - drawn_);
}

std::string Window::RowText(int row) {
  VTermRect place = Whole(terminal_.get());
  place.start_row = row;
  place.end_row = row + 1;
  std::array<char, 4096> bytes{};
  const std::string text(bytes.data(), vterm_screen_get_text(vterm_obtain_screen(terminal_.get()),
                                                             bytes.data(), bytes.size(), place));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string Window::Text() {
  CatchUp();
  std::string text;
  for (int row = 0; row < Whole(terminal_.get()).end_row; ++row) text += RowText(row) + '\n';
  return text;
}

std::string Window::CursorRow() {
  CatchUp();
  return RowText(Cursor(terminal_.get()).row);
}

int Window::CursorColumn() {
  CatchUp();
  return Cursor(terminal_.get()).col;
}

bool Window::HasColour() {
  CatchUp();
  const VTermRect whole = Whole(terminal_.get());
  for (int at = 0; at < whole.end_row * whole.end_col; ++at) {
    VTermScreenCell cell{};
    vterm_screen_get_cell(vterm_obtain_screen(terminal_.get()),
                          {at / whole.end_col, at % whole.end_col}, &cell);
    if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) return true;
  }
  return false;
}

void Window::Await(std::string_view what, const std::function<bool()>& holds) {
  if (!Eventually(holds))
    throw std::runtime_error(fmt::format("Expected {} on:\n{}", what, Text()));
}

void Window::See(std::string_view text) {
  Await(text, [&] { return Text().find(text) != std::string::npos; });
}

void Window::SeeNo(std::string_view text) {
  Await(fmt::format("no {}", text), [&] { return Text().find(text) == std::string::npos; });
}

void Window::SeeTyped(std::string_view text) {
  const std::string row = text.empty() ? " >" : fmt::format(" > {}", text);
  Await(row, [&] { return CursorRow() == row; });
}

std::string Window::Read(const std::string& pattern) {
  const std::regex expression(pattern);
  std::string text;
  std::smatch match;
  Await(pattern, [&] {
    text = Text();
    return std::regex_search(text, match, expression);
  });
  return match[1];
}

std::string Window::RoomCode() { return Read("^ ([A-Z]{4}) "); }

bool Window::IsRestored() {
  const std::string bytes = raw_output();
  const auto is_off = [&](const std::string& mode) {
    const std::size_t last = bytes.rfind("\033[?" + mode);
    return last == std::string::npos || bytes[last + 3 + mode.size()] == 'l';
  };
  return echoes() && is_off("1049") && is_off("2004");
}

}  // namespace parlour::test
