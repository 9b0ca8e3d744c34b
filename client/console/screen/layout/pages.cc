#include "client/console/screen/layout/pages.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "client/console/screen/drawing/shapes.h"
#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

// Later rows are indented, so that the end of a chat cannot pass for an event.
constexpr int kHangingIndent = 2;

// A row of a table keeps its spacing if it can.
Block LineRows(const std::string& line, int width) {
  if (DisplayWidth(line) <= width) return {{{line}}};
  if (!line.starts_with(' ')) return Wrapped({line}, width);
  Block rows = Wrapped({line}, width - kHangingIndent, kHangingIndent);
  for (Row& row : rows) row.insert(row.begin(), Gap(kHangingIndent));
  return rows;
}

Block WholePage(const Page& page, const Scene& scene, Space space) {
  const int width = std::min(space.width - 2, 100);
  Block rows;
  const auto add_lines = [&](const Lines& lines) {
    for (const std::string& line : lines) rows = std::move(rows) + LineRows(line, width);
  };
  if (page.lines) {
    add_lines(*page.lines);
    return rows;
  }
  for (const LogEntry& entry : scene.log) {
    rows = std::move(rows) + Wrapped(entry.sentence, width, kHangingIndent);
    add_lines(entry.details);
  }
  return rows;
}

int RowsShown(Space space) { return std::max(space.height - 2, 1); }
int LastTop(const Block& rows, Space space) { return std::max(Height(rows) - RowsShown(space), 0); }

}  // namespace

Block LatestLog(const Scene& scene, Space space) {
  Block rows;
  for (auto entry = scene.log.rbegin(); entry != scene.log.rend() && Height(rows) < space.height;
       ++entry) {
    if (entry->routine) continue;
    Block sentence = Wrapped(entry->sentence, space.width, kHangingIndent);
    if (Height(sentence) > space.height) {
      sentence.resize(space.height);
      sentence.back().push_back({" …", Style::kFaint});
    }
    rows = sentence + rows;
  }
  if (Height(rows) > space.height) rows.erase(rows.begin(), rows.end() - std::max(space.height, 0));
  return Filling(rows, space);
}

Block PageRows(const Page& page, const Scene& scene, Space space) {
  const Block rows = WholePage(page, scene, space);
  const int last_top = LastTop(rows, space);
  const int top = std::min(page.top.value_or(last_top), last_top);
  Block shown;
  if (space.height > 1) {
    shown = {Rule({{page.title, Style::kStrong}, {top > 0 ? "  ▲ PgUp" : "", Style::kWarning}},
                  space.width)};
  }
  for (int row = top; row < top + RowsShown(space); ++row) {
    shown.push_back(row < Height(rows) ? Row{Gap(1)} + rows[row] : Row());
  }
  if (top < last_top) {
    shown.push_back(
        {{fmt::format(" ▼ PgDn for {}", Counted(last_top - top, "more line")), Style::kWarning}});
  }
  return Filling(shown, space);
}

Page Turned(Page page, int screenfuls, const Scene& scene, Space space) {
  const int last_top = LastTop(WholePage(page, scene, space), space);
  const int step = std::max(RowsShown(space) - 1, 1);
  const int top =
      std::max(std::min(page.top.value_or(last_top), last_top) + (screenfuls * step), 0);
  page.top = top < last_top ? std::optional(top) : std::nullopt;
  return page;
}

}  // namespace parlour::client::screen
