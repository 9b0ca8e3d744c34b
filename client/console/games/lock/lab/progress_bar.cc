#include "client/console/games/lock/lab/progress_bar.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace parlour::lab {
namespace {

bool ErrorsGoToTerminal() {
  const char* kind = std::getenv("TERM");
  return isatty(STDERR_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

ProgressBar::ProgressBar(std::string_view label) : label_(label), visible_(ErrorsGoToTerminal()) {
  Show(0);
}

ProgressBar::~ProgressBar() {
  if (visible_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::Show(double done) {
  const int percent = std::clamp(static_cast<int>(done * 100), 0, 100);
  if (!visible_ || percent == percent_) return;
  percent_ = percent;
  const std::string filled(percent / 5, '#');
  std::fputs(fmt::format("\r{} [{:20}] {:3}%", label_, filled, percent).c_str(), stderr);
}

}  // namespace parlour::lab
