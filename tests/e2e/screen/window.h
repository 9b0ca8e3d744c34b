// A program in a real pseudo-terminal, seen as a person would see it: libvterm draws its output.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/console.h"

struct VTerm;

namespace parlour::test {

// It starts 80 by 24, as a colour xterm in a UTF-8 locale. A wait that fails throws, which fails
// the test and shows the screen.
class Window : private TempFolder, public Process {
 public:
  using Environment = std::map<std::string, std::string>;

  Window(const Words& command, const Environment& environment);
  // Runs `parlour --server .. --name NAME ARGUMENTS..`.
  Window(const Server& server, const std::string& name, const Words& arguments,
         const Environment& environment = {});

  void Enter(std::string_view line) const;
  void SetSize(int columns, int rows);

  std::string Text();  // Rows without the spaces at their ends.
  std::string CursorRow();
  int CursorColumn();
  bool HasColour();

  void Await(std::string_view what, const std::function<bool()>& holds);
  void See(std::string_view text);
  void SeeNo(std::string_view text);
  void SeeTyped(std::string_view text);  // As the whole of the line with the cursor.
  // Waits for a regular expression, and gives its first group.
  std::string Read(const std::string& pattern);
  std::string RoomCode();

  // Whether echo is on, and the alternate screen and bracketed paste are off.
  bool IsRestored();

 private:
  void CatchUp();
  std::string RowText(int row);

  std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
  std::size_t drawn_ = 0;
};

}  // namespace parlour::test
