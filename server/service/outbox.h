// The alerts that were committed with their moves, and have yet to be sent.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "server/games/game.h"

namespace parlour {

using Alert = store::v1::Alert;

// SMS or push. Each channel has its own queue.
using AlertChannel = v1::AlertDestination::WayCase;

// An alert in the outbox. Its times are Unix times, because they must survive a restart.
struct PendingAlert {
  std::int64_t id = 0;
  std::optional<Alert> alert;  // Absent if it was sealed under a key that has been lost.
  Time written{};
  Time due{};
  int failures = 0;
};

// Safe to call from any thread. A change has been committed by the time that its call returns.
class Outbox {
 public:
  virtual ~Outbox() = default;

  // Limits the alerts that are queued in one UTC day. The limit is 0 until this is called.
  virtual void SetDailyCap(int alerts) = 0;

  // Sets the callback that runs after an alert is committed, replacing any earlier one. It must be
  // quick and must not use the outbox. It may be empty.
  virtual void OnAlert(AlertChannel way, std::function<void()> wake) = 0;

  // The alert that is due soonest, if there is any.
  virtual Result<std::optional<PendingAlert>> NextAlert(AlertChannel way) = 0;

  // Counts a failure. Both of these give false if the change could not be stored.
  virtual bool PostponeAlert(std::int64_t id, Time due) = 0;
  virtual bool RemoveAlert(std::int64_t id) = 0;
};

}  // namespace parlour
