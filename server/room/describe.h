// An event in words.
#pragma once

#include <string>

#include "parlour/v1/event.pb.h"

namespace parlour::room {

// It reads only the viewer's own projection, so the words can tell no more than the fields do.
std::string Describe(const v1::Event& event);

}  // namespace parlour::room
