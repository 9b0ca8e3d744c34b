#include "client/console/commands/options.h"

#include <fmt/core.h>

#include <cstdio>

namespace parlour::client {

Exit PrintError(std::string_view sentence, Exit status) {
  std::fputs(fmt::format("{}\n", sentence).c_str(), stderr);
  return status;
}

}  // namespace parlour::client
