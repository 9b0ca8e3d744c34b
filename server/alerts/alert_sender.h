// Takes the alerts of one way from the outbox to their provider, on a thread of its own.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string_view>
#include <thread>

#include "server/alerts/providers.h"
#include "server/service/outbox.h"

namespace parlour::alerts {

// The outbox must be working until the courier has gone. Going gives up a request in flight,
// whose alert stays in the outbox.
class AlertSender {
 public:
  AlertSender(Outbox& outbox, AlertChannel way, Providers providers);
  AlertSender(const AlertSender&) = delete;
  AlertSender& operator=(const AlertSender&) = delete;
  ~AlertSender();

 private:
  void Run();
  void Deliver(const PendingAlert& letter);
  void Postpone(const PendingAlert& letter, const HttpAnswer& answer);
  void Drop(const PendingAlert& letter, std::string_view why);

  // Repeats a change until it is stored, so that a full disk does not send an alert again.
  void Store(const std::function<bool()>& change);

  // A stop ends either wait.
  void AwaitAlert(Time longest);
  void Pause(Time length);

  Outbox& outbox_;
  const AlertChannel way_;
  const std::string_view name_;  // For the log.
  const Providers providers_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool new_alert_ = false;
  std::stop_source stop_;
  std::thread thread_;
};

}  // namespace parlour::alerts
