// Works out how many connections fit within the process's limit on open files.
#pragma once

#include <string>

#include "common/result/result.h"

namespace parlour {

// At most `wanted`, with a warning if it is fewer. Call once the server's own files are open.
Result<int, std::string> ConnectionCapacity(int wanted);

}  // namespace parlour
