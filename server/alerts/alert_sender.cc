#include "server/alerts/alert_sender.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "server/telemetry/log.h"

namespace parlour::alerts {
namespace {

using std::chrono::seconds;

constexpr seconds kLifetime = std::chrono::days(1);
constexpr seconds kLongestBackoff = std::chrono::minutes(15);
constexpr seconds kLongestPause = std::chrono::hours(1);
constexpr seconds kAfterStorageFault(5);
constexpr seconds kRateLimitedSpacing(5);  // By default ntfy allows one request in this time.
constexpr seconds kLongestOutageSpacing(30);

Time WallTime() {
  return std::chrono::floor<Time>(std::chrono::system_clock::now().time_since_epoch());
}

seconds Backoff(int earlier_failures) {
  return std::min(seconds(1 << std::clamp(earlier_failures, 0, 20)), kLongestBackoff);
}

bool IsTransient(const HttpResponse& fault) {
  return fault.status == 0 || fault.status == 429 || fault.status >= 500;
}

}  // namespace

AlertSender::AlertSender(Outbox& outbox, AlertChannel channel, Providers providers)
    : outbox_(outbox),
      channel_(channel),
      name_(channel == AlertChannel::kPhone ? "An SMS" : "A push message"),
      providers_(std::move(providers)) {
  outbox_.OnAlert(channel_, [this] {
    const std::scoped_lock lock(mutex_);
    new_alert_ = true;
    changed_.notify_one();
  });
  thread_ = std::thread([this] { Run(); });
}

AlertSender::~AlertSender() {
  outbox_.OnAlert(channel_, nullptr);
  stop_.request_stop();
  thread_.join();
}

void AlertSender::Run() {
  while (!stop_.stop_requested()) {
    const auto next = outbox_.NextAlert(channel_);
    if (!next) {
      log::Error(fmt::format("Alerts are held up. {}", next.error().message));
      AwaitAlert(kLongestBackoff);
    } else if (!*next) {
      spacing_ = {};
      rate_limited_ = false;
      AwaitAlert(kLifetime);
    } else if (const Time early = (*next)->due - WallTime(); early > Time::zero()) {
      AwaitAlert(early);
    } else {
      Deliver(**next);
    }
  }
}

void AlertSender::Deliver(const PendingAlert& pending) {
  const auto request = pending.alert ? providers_.RequestFor(*pending.alert) : std::nullopt;
  if (!pending.alert) {
    Drop(pending, "the key that sealed it is lost");
  } else if (!request) {
    Drop(pending, "the server's options no longer allow its destination");
  } else if (WallTime() >= pending.written + kLifetime) {
    Drop(pending, "it could not be sent within a day");
  } else if (const HttpResponse response = Post(*request, stop_.get_token());
             response.status / 100 == 2) {
    Store([&] { return outbox_.RemoveAlert(pending.id); });
    log::Info(fmt::format("{} was sent.", name_));
    spacing_ = rate_limited_ ? std::max(spacing_ / 2, kRateLimitedSpacing) : seconds();
    Pause(spacing_);
  } else if (!IsTransient(response)) {
    Drop(pending, "the provider refused it with " + response.summary);
  } else if (!stop_.stop_requested()) {
    Postpone(pending, response);
  }
}

void AlertSender::Postpone(const PendingAlert& pending, const HttpResponse& response) {
  const seconds asked = std::clamp(response.retry_after, seconds::zero(), kLifetime);
  if (response.status == 429 && asked == seconds::zero()) {
    rate_limited_ = true;
    spacing_ = std::clamp(2 * spacing_, kRateLimitedSpacing, kLongestBackoff);
  } else {
    spacing_ = std::clamp(2 * spacing_, seconds(1), kLongestOutageSpacing);
  }
  const seconds wait = std::max({asked, spacing_, Backoff(pending.failures)});
  const Time due = std::min(WallTime() + wait, pending.written + kLifetime);
  Store([&] { return outbox_.PostponeAlert(pending.id, due); });
  log::Warning(fmt::format("{} was not sent ({}). The next try is in {} s.", name_,
                           response.summary, wait.count()));
  Pause(
      std::clamp(asked, spacing_, kLongestPause));  // The other alerts would fail in the same way.
}

void AlertSender::Drop(const PendingAlert& pending, std::string_view why) {
  Store([&] { return outbox_.RemoveAlert(pending.id); });
  log::Warning(fmt::format("{} was dropped: {}.", name_, why));
}

void AlertSender::Store(const std::function<bool()>& change) {
  while (!change() && !stop_.stop_requested()) Pause(kAfterStorageFault);
}

void AlertSender::AwaitAlert(Time longest) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, stop_.get_token(), longest, [this] { return new_alert_; });
  new_alert_ = false;
}

void AlertSender::Pause(Time length) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, stop_.get_token(), length, [] { return false; });
}

}  // namespace parlour::alerts
