// Describes an event in a sentence, for its `text` field.
#pragma once

#include <string>

#include "parlour/v1/event.pb.h"

namespace parlour::room {

// Takes the event as one viewer may see it, so the sentence can reveal no secret.
std::string Describe(const v1::Event& event);

}  // namespace parlour::room
