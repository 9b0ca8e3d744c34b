#include "client/console/games/lock/lab/plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string_view>

#include "client/console/games/lock/lab/figures.h"
#include "client/console/games/lock/lab/histogram.h"
#include "common/games/lock/trial.h"

namespace parlour::lab {
namespace {

// In pixels. Within a panel, the origin is where the axes meet, and y falls as shares rise.
constexpr int kPageWidth = 860;
constexpr int kHeadHeight = 70;
constexpr int kPanelHeight = 290;
constexpr int kAxisLeft = 80;
constexpr int kAxisWidth = 730;
constexpr int kAxisHeight = 190;
constexpr int kMostBars = 60;

constexpr std::string_view kBarPaint = R"(fill="#6a9fd0")";
constexpr std::string_view kTheoryPaint = R"(stroke="#c8500a" stroke-width="2")";
constexpr std::string_view kMeanPaint = R"(stroke="#222" stroke-dasharray="5 3")";
constexpr std::string_view kCentred = R"(text-anchor="middle")";

struct Scale {
  std::int64_t bin = 1;      // Attempts to a bar.
  std::int64_t span = 1;     // Attempts along the axis.
  std::int64_t percent = 1;  // The top of the other axis.
  std::int64_t percent_step = 1;

  // Each count of attempts has a slot, which ends here.
  double X(double attempts) const { return kAxisWidth * attempts / static_cast<double>(span); }
  double X(std::int64_t attempts) const { return X(static_cast<double>(attempts)); }
  double Middle(double attempts) const { return X(attempts - 0.5); }
  double Y(double share) const { return -kAxisHeight * share * 100 / static_cast<double>(percent); }
};

double ShareOf(const Outcome& outcome, std::int64_t locks) {
  return static_cast<double>(locks) / static_cast<double>(outcome.attempts.size());
}

Scale SharedScale(const std::vector<Outcome>& outcomes, bool pegs) {
  std::int64_t worst = 1;
  for (const Outcome& outcome : outcomes) {
    if (lock::UsesPegs(outcome.strategy) != pegs) continue;
    const double theory = lock::ExpectedAttempts(outcome.shape, outcome.strategy)
                              .value_or(LeastMeanWithPegs(outcome.shape, outcome.each_digit));
    worst = std::max({worst, outcome.worst, static_cast<std::int64_t>(std::ceil(theory))});
  }
  const std::int64_t bin = RoundStep(worst, kMostBars);
  double tallest = 0;
  for (const Outcome& outcome : outcomes) {
    if (lock::UsesPegs(outcome.strategy) != pegs) continue;
    tallest = std::max(tallest, ShareOf(outcome, std::ranges::max(CountInBins(outcome, bin))));
    // The theory curve is highest at the first attempt.
    if (!pegs) tallest = std::max(tallest, ShareInTheory(outcome, 0, 1) * static_cast<double>(bin));
  }
  const auto percent = static_cast<std::int64_t>(std::ceil(tallest * 100));
  const std::int64_t step = RoundStep(percent, 5);
  return {bin, (worst + bin - 1) / bin * bin, (percent + step - 1) / step * step, step};
}

// A figure that is short enough for the key and the axis.
std::string Label(double number) {
  return number < 1e9 ? Figure(number) : fmt::format("{:.3g}", number);
}
std::string Label(std::int64_t number) { return Label(static_cast<double>(number)); }

// Nothing that a user typed reaches the picture, so the words need no escaping.
std::string Text(double x, double y, std::string_view words, std::string_view style = "") {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, style, words);
}

std::string Line(double x, double y, double across, double down, std::string_view paint) {
  return fmt::format("<path d=\"M{:.1f} {:.1f}l{:.1f} {:.1f}\" {}/>\n", x, y, across, down, paint);
}

std::string Bar(double x, double top, double width, double height) {
  return fmt::format("<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" {}/>\n", x,
                     top, width, height, kBarPaint);
}

std::string Axes(const Scale& scale) {
  std::string svg;
  for (std::int64_t percent = 0; percent <= scale.percent; percent += scale.percent_step) {
    const double y = scale.Y(static_cast<double>(percent) / 100);
    svg += Line(0, y, kAxisWidth, 0, percent == 0 ? R"(stroke="#222")" : R"(stroke="#ddd")");
    svg += Text(-8, y + 4, fmt::format("{}%", percent), R"(text-anchor="end")");
  }
  const auto label_width = static_cast<int>(24 + (8 * Label(scale.span).size()));
  const std::int64_t step = RoundStep(scale.span, kAxisWidth / label_width);
  for (std::int64_t attempts = step; attempts <= scale.span; attempts += step) {
    const double x = scale.Middle(static_cast<double>(attempts));
    svg += Line(x, 0, 0, 5, R"(stroke="#222")") + Text(x, 19, Label(attempts), kCentred);
  }
  const std::string bars = scale.bin == 1 ? "" : fmt::format(" (bars of {})", Label(scale.bin));
  svg += Text(kAxisWidth / 2.0, 38, fmt::format("Attempts to open a lock{}", bars), kCentred);
  return svg + Text(kAxisHeight / 2.0, -52, "Share of locks",
                    R"svg(text-anchor="middle" transform="rotate(-90)")svg");
}

std::string Bars(const Outcome& outcome, const Scale& scale) {
  std::string svg;
  std::int64_t after = 0;
  for (const std::int64_t locks : CountInBins(outcome, scale.bin)) {
    // At least two pixels high, so that the worst case shows.
    const double top = std::min(scale.Y(ShareOf(outcome, locks)), -2.0);
    if (locks > 0) svg += Bar(scale.X(after) + 0.5, top, scale.X(scale.bin) - 1, -top);
    after += scale.bin;
  }
  return svg;
}

// Sampled more finely than the bars, so that a sudden end stays sudden.
std::string TheoryCurve(const Outcome& outcome, const Scale& scale) {
  const std::int64_t step = std::max<std::int64_t>(1, scale.bin / 10);
  const double steps_in_bar = static_cast<double>(scale.bin) / static_cast<double>(step);
  std::string points;
  for (std::int64_t after = 0; after < scale.span; after += step) {
    points += fmt::format("{:.1f},{:.1f} ", scale.X(after) + (scale.X(step) / 2),
                          scale.Y(ShareInTheory(outcome, after, step) * steps_in_bar));
  }
  return fmt::format("<polyline points=\"{}\" fill=\"none\" {}/>\n", points, kTheoryPaint);
}

std::string Key(const Outcome& outcome, std::string_view theory) {
  constexpr double kY = -kAxisHeight - 18;
  return Text(0, kY + 4, lock::NameOf(outcome.strategy), R"(font-size="16" font-weight="bold")") +
         Bar(135, kY - 6, 12, 12) +
         Text(153, kY + 4, fmt::format("measured, worst {}", Label(outcome.worst))) +
         Line(345, kY, 22, 0, kMeanPaint) +
         Text(373, kY + 4, fmt::format("mean {}", Label(outcome.mean))) +
         Line(510, kY, 22, 0, kTheoryPaint) + Text(538, kY + 4, theory);
}

std::string Panel(const Outcome& outcome, const Scale& scale) {
  std::string svg = Axes(scale) + Bars(outcome, scale);
  svg += Line(scale.Middle(outcome.mean), 0, 0, -kAxisHeight, kMeanPaint);
  if (const auto expected = lock::ExpectedAttempts(outcome.shape, outcome.strategy)) {
    return svg + TheoryCurve(outcome, scale) +
           Key(outcome, fmt::format("theory, mean {}", Label(*expected)));
  }
  const double least = LeastMeanWithPegs(outcome.shape, outcome.each_digit);
  return svg + Line(scale.Middle(least), 0, 0, -kAxisHeight, kTheoryPaint) +
         Key(outcome, fmt::format("theory: mean at least {}", Figure(least)));
}

}  // namespace

std::string PlotAsSvg(const std::vector<Outcome>& outcomes, std::uint64_t seed) {
  const Outcome& first = outcomes.front();
  const std::string title = DescribeLocks(std::ssize(first.attempts), first.shape);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
      R"( font-family="sans-serif" font-size="12" fill="#222" role="img">
<title>Attempts to open {2}</title>
<rect width="100%" height="100%" fill="white"/>
)",
      kPageWidth, kHeadHeight + (kPanelHeight * std::ssize(outcomes)), title);
  svg += Text(kAxisLeft, 34, title, R"(font-size="20" font-weight="bold")");
  svg += Text(kAxisLeft, 54,
              fmt::format("{} codes, seed {}", Figure(lock::CountCodes(first.shape)), seed));
  int baseline = kHeadHeight + kAxisHeight + 45;
  for (const Outcome& outcome : outcomes) {
    svg += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", kAxisLeft, baseline,
                       Panel(outcome, SharedScale(outcomes, lock::UsesPegs(outcome.strategy))));
    baseline += kPanelHeight;
  }
  return svg + "</svg>\n";
}

}  // namespace parlour::lab
