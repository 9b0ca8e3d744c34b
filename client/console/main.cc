// The `parlour` program.
#include "client/console/commands/command_line.h"
#include "common/platform/process.h"

int main(int argc, char** argv) {
  parlour::platform::PrepareProcess();
  return static_cast<int>(parlour::client::RunCommandLine(argc, argv));
}
