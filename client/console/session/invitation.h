// What a lobby shows about how others can join.
#pragma once

#include <string>

#include "client/console/plain/printing.h"

namespace parlour::client {

struct Invitation {
  Lines lines;
  std::string url;  // For a QR code. Empty if only this computer can reach the room.
};

}  // namespace parlour::client
