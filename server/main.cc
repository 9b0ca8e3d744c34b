// The `parlour-server` program.
#include "common/platform/process.h"
#include "server/program.h"

int main(int argc, char** argv) {
  parlour::platform::PrepareProcess();
  return parlour::RunServerProgram(argc, argv);
}
