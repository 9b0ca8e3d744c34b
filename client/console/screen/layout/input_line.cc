#include "client/console/screen/layout/input_line.h"

#include <fmt/core.h>

#include <cctype>
#include <cstddef>
#include <cstdlib>
#include <string>

#include "client/console/games/countdown/preview.h"
#include "client/console/games/countdown/wording.h"
#include "common/base/text.h"

namespace parlour::client::screen {
namespace {

// A span for each character.
Row ShownCharacters(const Scene& scene, const Working& working) {
  const bool secret = IsSecret(scene.editor.text(), scene.state);
  Row shown;
  std::size_t at = 0;
  for (const std::string& character : scene.editor.characters()) {
    const bool hidden = secret && std::isalpha(static_cast<unsigned char>(character.front())) == 0;
    const bool wrong = working.fault && at >= working.fault->begin && at < working.fault->end;
    shown.push_back({hidden ? "•" : character, wrong ? Ink::kFault : Ink::kPlain});
    at += CountCharacters(character);
  }
  return shown;
}

Row ValueRow(const Working& working, const v1::CountdownView& view) {
  if (!working.value) return {};
  if (!working.whole) return {{fmt::format("   = {} so far", *working.value), Ink::kFaint}};
  const Span value = {fmt::format("   = {}  ", *working.value), Ink::kStrong};
  if (view.has_declared()) {
    return {value, *working.value == view.declared()
                       ? Span{"✓ as you declared: press Enter", Ink::kGood}
                       : Span{fmt::format("you declared {}", view.declared())}};
  }
  const auto distance = std::abs(*working.value - view.target());
  return {value, distance == 0 ? Span{"✓ exact: press Enter", Ink::kGood}
                               : Span{DescribeDistance(distance)}};
}

// The reason stands after the carets, or before them if there is more room there.
Row CaretRow(const Row& typed, const std::string& reason, int width) {
  int begin = 0;
  int carets = 0;
  for (const Span& span : typed) {
    if (span.ink == Ink::kFault) carets += DisplayWidth(span.text);
    if (carets == 0) begin += DisplayWidth(span.text);
  }
  Row words = {{" " + reason + " ", Ink::kBad}};
  if (carets == 0) return words;
  const Row marks = {{Repeated("^", carets), Ink::kBad}};
  if (begin + carets + Width(words) > width && begin > width - begin - carets) {
    return Fitted(Row{Gap(begin - Width(words))} + words, begin) + marks;
  }
  return Row{Gap(begin)} + marks + words;
}

}  // namespace

InputLine LayOutInput(const Scene& scene, int width) {
  const Working working = PreviewWorking(scene.editor.text(), scene.state);
  const Row shown = ShownCharacters(scene, working);
  InputLine line{.typed = {{" > ", Ink::kAccent}}};
  line.cursor_column = Width(line.typed);
  std::size_t first = scene.editor.cursor();
  while (first > 0 && line.cursor_column + DisplayWidth(shown[first - 1].text) < width - 1) {
    line.cursor_column += DisplayWidth(shown[--first].text);
  }
  if (first > 0) line.typed.front().text = " >…";
  line.typed.insert(line.typed.end(), shown.begin() + static_cast<std::ptrdiff_t>(first),
                    shown.end());
  line.typed = Fitted(line.typed, width);
  line.preview = working.fault ? CaretRow(line.typed, working.fault->refusal.message, width)
                               : ValueRow(working, scene.state.room().countdown());
  return line;
}

}  // namespace parlour::client::screen
