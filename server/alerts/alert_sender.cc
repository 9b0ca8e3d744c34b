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

Time WallTime() {
  return std::chrono::floor<Time>(std::chrono::system_clock::now().time_since_epoch());
}

seconds Backoff(int earlier_failures) {
  return std::min(seconds(1 << std::clamp(earlier_failures, 0, 20)), kLongestBackoff);
}

bool MayPass(const HttpAnswer& fault) {
  return fault.status == 0 || fault.status == 429 || fault.status >= 500;
}

}  // namespace

AlertSender::AlertSender(Outbox& outbox, AlertChannel way, Providers providers)
    : outbox_(outbox),
      way_(way),
      name_(way == AlertChannel::kPhone ? "An SMS" : "A push message"),
      providers_(std::move(providers)) {
  outbox_.OnAlert(way_, [this] {
    const std::scoped_lock lock(mutex_);
    new_alert_ = true;
    changed_.notify_one();
  });
  thread_ = std::thread([this] { Run(); });
}

AlertSender::~AlertSender() {
  outbox_.OnAlert(way_, nullptr);
  stop_.request_stop();
  thread_.join();
}

void AlertSender::Run() {
  while (!stop_.stop_requested()) {
    const auto next = outbox_.NextAlert(way_);
    if (!next) {
      log::Error(fmt::format("Alerts are held up. {}", next.error().message));
      AwaitAlert(kLongestBackoff);
    } else if (!*next) {
      AwaitAlert(kLifetime);
    } else if (const Time early = (*next)->due - WallTime(); early > Time::zero()) {
      AwaitAlert(early);
    } else {
      Deliver(**next);
    }
  }
}

void AlertSender::Deliver(const PendingAlert& letter) {
  const auto request = letter.alert ? providers_.RequestFor(*letter.alert) : std::nullopt;
  if (!letter.alert) {
    Drop(letter, "the key that sealed it is lost");
  } else if (!request) {
    Drop(letter, "the server's options no longer allow its destination");
  } else if (WallTime() >= letter.written + kLifetime) {
    Drop(letter, "it could not be sent within a day");
  } else if (const HttpAnswer answer = Post(*request, stop_.get_token());
             answer.status / 100 == 2) {
    Store([&] { return outbox_.RemoveAlert(letter.id); });
    log::Info(fmt::format("{} was sent.", name_));
  } else if (!MayPass(answer)) {
    Drop(letter, "the provider refused it with " + answer.summary);
  } else if (!stop_.stop_requested()) {
    Postpone(letter, answer);
  }
}

void AlertSender::Postpone(const PendingAlert& letter, const HttpAnswer& answer) {
  const seconds asked = std::clamp(answer.retry_after, seconds::zero(), kLifetime);
  const seconds wait = std::max(asked, Backoff(letter.failures));
  const Time due = std::min(WallTime() + wait, letter.written + kLifetime);
  Store([&] { return outbox_.PostponeAlert(letter.id, due); });
  log::Warning(fmt::format("{} was not sent ({}). The next try is in {} s.", name_, answer.summary,
                           wait.count()));
  Pause(std::min(asked, kLongestPause));  // Retry-After applies to the other alerts too.
}

void AlertSender::Drop(const PendingAlert& letter, std::string_view why) {
  Store([&] { return outbox_.RemoveAlert(letter.id); });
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
