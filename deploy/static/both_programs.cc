// The console and the server as one file, for the Linux download, which would otherwise hold two
// copies of gRPC. The name that the file is started by says which to run.
#include <string_view>

#include "client/console/commands/command_line.h"
#include "common/platform/process.h"
#include "server/program.h"

int main(int argc, char** argv) {
  parlour::platform::PrepareProcess();
  if (std::string_view(argv[0]).ends_with("parlour-server"))
    return parlour::RunServerProgram(argc, argv);
  return static_cast<int>(parlour::client::RunCommandLine(argc, argv));
}
