// The `parlour` program.
#include "client/console/commands/command_line.h"

int main(int argc, char** argv) {
  return static_cast<int>(parlour::client::RunCommandLine(argc, argv));
}
