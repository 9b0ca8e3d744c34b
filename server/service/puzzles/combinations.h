// What DealPuzzles and ReadPuzzles do for locks.
#pragma once

#include "common/crypto/random.h"
#include "common/result/result.h"
#include "parlour/v1/puzzle_service.pb.h"

namespace parlour {

// They differ unless the lock has too few.
Result<v1::DealPuzzlesResponse> DealCombinations(const v1::LockConfig& options, int count,
                                                 Random& random);
Result<v1::ReadPuzzlesResponse> ReadCombinations(const v1::ReadPuzzlesRequest& request);

}  // namespace parlour
