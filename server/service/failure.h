// A refusal as the API shows it.
#pragma once

#include "common/result/refusal.h"
#include "common/text/text.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour {

inline v1::Failure AsFailure(const Refusal& refusal) {
  v1::Failure failure;
  failure.set_reason(std::string(refusal.reason.name));
  failure.set_message(refusal.message);
  for (const auto& [name, value] : refusal.arguments)
    (*failure.mutable_arguments())[name] = CleanLine(value);
  failure.set_status(static_cast<int>(refusal.reason.status));
  return failure;
}

}  // namespace parlour
