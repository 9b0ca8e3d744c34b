// The real `parlour`, with a home folder of its own, and several of them playing in one room.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/server.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {

using Words = std::vector<std::string>;

// Runs `parlour --plain --server .. --name NAME ARGUMENTS..`. `how` gives the rest of the launch,
// and may name another home folder. With an empty name there is no --name.
class Console : private TempFolder, public Process {
 public:
  Console(const std::string& address, const std::string& name, const Words& arguments,
          Launch how = {});
  Console(const Server& server, const std::string& name, const Words& arguments, Launch how = {})
      : Console(server.address(), name, arguments, std::move(how)) {}

  // Waits for the line that is printed on entering a room, and returns the code in it.
  std::string ReadRoomCode();

  const std::string& name() const { return name_; }

 private:
  std::string name_;
};

// A server and up to three consoles, named Ada, Bob and Cy, in a room that Ada made.
class ConsolePlayers {
 public:
  // `game` is what follows `parlour host`. There is no pause between rounds.
  ConsolePlayers(std::size_t count, const Words& game, const Launch& how = {});

  Console& operator[](std::size_t seat) { return consoles_[seat % consoles_.size()]; }
  std::size_t size() const { return consoles_.size(); }
  Server& server() { return server_; }
  const std::string& code() const { return code_; }

  void AllExpect(const std::string& text);

 private:
  Server server_;
  std::deque<Console> consoles_;
  std::string code_;
};

}  // namespace parlour::test
