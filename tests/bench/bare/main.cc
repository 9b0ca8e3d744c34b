// parlour-bare websocket|play: a server that does only what its transport must, as a floor for
// costs.
#include <exception>
#include <iostream>
#include <string_view>

#include "tests/bench/bare/bare_rooms.h"

int main(int argc, char** argv) {
  try {
    argc > 1 && argv[1] == std::string_view("websocket") ? parlour::bare::ServeWebSockets()
                                                         : parlour::bare::ServeGrpc();
  } catch (const std::exception& error) {
    std::cerr << "parlour-bare: " << error.what() << '\n';
  }
  return 1;
}
