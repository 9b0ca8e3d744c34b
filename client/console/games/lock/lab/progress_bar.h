// A bar on standard error that fills as work is done, and is wiped at the end.
#pragma once

#include <string>
#include <string_view>

namespace parlour::lab {

// It draws only if standard error is a terminal on which a line can be redrawn.
class ProgressBar {
 public:
  explicit ProgressBar(std::string_view label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void Show(double done);  // From 0 to 1.

 private:
  std::string label_;
  bool visible_;
  int percent_ = -1;
};

}  // namespace parlour::lab
