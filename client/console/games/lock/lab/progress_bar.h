// Shows on standard error that work is going on, and how much is done.
#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <string_view>
#include <thread>

namespace parlour::lab {

// In a terminal it is a bar that is wiped at the end. Elsewhere it is a line every few seconds, so
// that short work prints nothing. It shows the time too, because one step can take seconds.
class ProgressBar {
 public:
  explicit ProgressBar(std::string_view label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void Show(double done) { done_ = done; }  // From 0 to 1.

 private:
  void Draw() const;

  const std::string label_;
  const bool redraws_;
  const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::atomic<double> done_ = 0;
  std::jthread thread_;
};

}  // namespace parlour::lab
