#include "client/console/games/lock/lab/progress_bar.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "common/platform/terminal.h"

namespace parlour::lab {
namespace {

bool ErrorsGoToTerminal() {
  const char* kind = std::getenv("TERM");
  return platform::IsTerminal(platform::Stream::kErrors) &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

ProgressBar::ProgressBar(std::string_view label) : label_(label), redraws_(ErrorsGoToTerminal()) {
  if (redraws_) Draw();
  thread_ = std::jthread([this](const std::stop_token& stop) {
    const std::chrono::milliseconds interval(redraws_ ? 100 : 3'000);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (!never.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) Draw();
  });
}

ProgressBar::~ProgressBar() {
  thread_ = {};
  if (!redraws_) return;
  Draw();
  std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::Draw() const {
  const int percent = std::clamp(static_cast<int>(done_ * 100), 0, 100);
  const auto seconds =
      std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - began_);
  const std::string bar = fmt::format("{} [{:20}] {:3}% {} s", label_,
                                      std::string(percent / 5, '#'), percent, seconds.count());
  std::fputs((redraws_ ? "\r" + bar : bar + "\n").c_str(), stderr);
}

}  // namespace parlour::lab
