#include "client/console/session/event_loop.h"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <list>
#include <system_error>
#include <utility>

#include "common/platform/terminal.h"

namespace parlour::client {
namespace {

void AwaitSignals(asio::signal_set& signals, const std::function<void(int)>& handle) {
  signals.async_wait([&signals, handle](std::error_code error, int signal) {
    if (error) return;
    AwaitSignals(signals, handle);
    handle(signal);
  });
}

auto UnlessCancelled(EventLoop::Task task) {
  return [task = std::move(task)](std::error_code error) {
    if (error != asio::error::operation_aborted) task();
  };
}

}  // namespace

struct EventLoop::Sources {
  asio::io_context context;
  platform::InputWatcher input{context};
  asio::steady_timer alarm{context};
  std::list<asio::signal_set> signals;
};

EventLoop::EventLoop() : sources_(std::make_unique<Sources>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::Run() {
  const auto keep_running = asio::make_work_guard(sources_->context);
  sources_->context.run();
}

void EventLoop::Stop() { sources_->context.stop(); }

void EventLoop::Post(Task task) { asio::post(sources_->context, std::move(task)); }

void EventLoop::WhenInputIsReady(Task task) { sources_->input.Await(std::move(task)); }

void EventLoop::OnSignals(std::initializer_list<Signal> signals,
                          const std::function<void(int)>& handle) {
  asio::signal_set& set = sources_->signals.emplace_back(sources_->context);
  for (const int signal : platform::SignalNumbers(signals)) set.add(signal);
  AwaitSignals(set, handle);
}

void EventLoop::SetAlarm(std::chrono::milliseconds delay, Task task) {
  sources_->alarm.expires_after(delay);
  sources_->alarm.async_wait(UnlessCancelled(std::move(task)));
}

void EventLoop::CancelAlarm() { sources_->alarm.cancel(); }

}  // namespace parlour::client
