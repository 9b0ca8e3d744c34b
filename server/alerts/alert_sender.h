// Sends the outbox's alerts for one channel (SMS or push) to their provider, on its own thread.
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

// The outbox must keep working until the sender is destroyed. The destructor cancels a request in
// flight, whose alert stays in the outbox.
class AlertSender {
 public:
  AlertSender(Outbox& outbox, AlertChannel channel, Providers providers);
  AlertSender(const AlertSender&) = delete;
  AlertSender& operator=(const AlertSender&) = delete;
  ~AlertSender();

 private:
  void Run();
  void Deliver(const PendingAlert& pending);
  void Postpone(const PendingAlert& pending, const HttpResponse& response);
  void Drop(const PendingAlert& pending, std::string_view why);

  // Retries a change until it is stored, so that a full disk does not cause a duplicate alert.
  void Store(const std::function<bool()>& change);

  // Both return early when a stop is requested.
  void AwaitAlert(Time longest);
  void Pause(Time length);

  Outbox& outbox_;
  const AlertChannel channel_;
  const std::string_view name_;  // For the log.
  const Providers providers_;

  // The wait between requests, while the provider is failing or limiting their rate.
  std::chrono::seconds spacing_{};
  bool rate_limited_ = false;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool new_alert_ = false;
  std::stop_source stop_;
  std::thread thread_;
};

}  // namespace parlour::alerts
