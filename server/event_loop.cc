#include "server/event_loop.h"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <csignal>
#include <thread>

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

struct EventLoop::Parts {
  asio::io_context context;
  asio::io_context aside;
  asio::signal_set signals{context, SIGINT, SIGTERM};
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  parts_->signals.async_wait([this](const asio::error_code& /*error*/, int /*signal*/) { Stop(); });
}

EventLoop::~EventLoop() = default;

Time EventLoop::Now() const {
  return std::chrono::floor<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

Time EventLoop::UnixTime() const {
  return std::chrono::floor<Time>(std::chrono::system_clock::now().time_since_epoch());
}

void EventLoop::At(Time when, std::function<void()> task) {
  RunAt(parts_->context, when, std::move(task));
}

void EventLoop::RunInBackground(Time when, std::function<void()> task) {
  RunAt(parts_->aside, when, std::move(task));
}

void EventLoop::Run() {
  const auto stay = asio::make_work_guard(parts_->aside);
  const std::jthread thinker([this] { parts_->aside.run(); });
  parts_->context.run();
  parts_->aside.stop();
}

void EventLoop::Stop() { parts_->context.stop(); }

}  // namespace parlour
