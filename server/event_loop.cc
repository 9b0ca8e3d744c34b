#include "server/event_loop.h"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <thread>

#include "common/platform/process.h"

namespace parlour {
namespace {

void RunAt(asio::io_context& context, Time when, std::function<void()> task) {
  auto timer =
      std::make_shared<asio::steady_timer>(context, std::chrono::steady_clock::time_point(when));
  timer->async_wait([timer, task = std::move(task)](const asio::error_code& error) {
    if (!error) task();
  });
}

}  // namespace

struct EventLoop::Impl {
  asio::io_context context;
  asio::io_context background;
  asio::io_context low_priority;
  asio::signal_set signals{context};
  asio::signal_set hang_up{context};
};

EventLoop::EventLoop() : impl_(std::make_unique<Impl>()) {
  platform::IgnoreWriteSignals();
  for (const int signal : platform::SignalNumbers({platform::Signal::kStop}))
    impl_->signals.add(signal);
  for (const int signal : platform::SignalNumbers({platform::Signal::kHangUp}))
    impl_->hang_up.add(signal);
  impl_->signals.async_wait([this](const asio::error_code& /*error*/, int /*signal*/) { Stop(); });
}

EventLoop::~EventLoop() = default;

Time EventLoop::Now() const {
  return std::chrono::floor<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

Time EventLoop::UnixTime() const {
  return std::chrono::floor<Time>(std::chrono::system_clock::now().time_since_epoch());
}

void EventLoop::At(Time when, std::function<void()> task) {
  RunAt(impl_->context, when, std::move(task));
}

void EventLoop::RunInBackground(Time when, std::function<void()> task) {
  RunAt(impl_->background, when, std::move(task));
}

void EventLoop::RunAtLowPriority(Time when, std::function<void()> task) {
  RunAt(impl_->low_priority, when, std::move(task));
}

void EventLoop::OnHangUp(const std::function<void()>& task) {
  impl_->hang_up.async_wait([this, task](const asio::error_code& error, int /*signal*/) {
    if (error) return;
    task();
    OnHangUp(task);
  });
}

void EventLoop::Run() {
  const auto run_low_priority = [this] {
    platform::LowerThreadPriority();
    impl_->low_priority.run();
  };
  const auto low_priority_guard = asio::make_work_guard(impl_->low_priority);
  // With two threads, one long task does not hold up everybody's short ones.
  const std::jthread first(run_low_priority);
  const std::jthread second(run_low_priority);
  const auto work_guard = asio::make_work_guard(impl_->background);
  const std::jthread background_thread([this] { impl_->background.run(); });
  impl_->context.run();
  impl_->background.stop();
  impl_->low_priority.stop();
}

void EventLoop::Stop() { impl_->context.stop(); }

}  // namespace parlour
