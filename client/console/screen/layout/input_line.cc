#include "client/console/screen/layout/input_line.h"

#include <cctype>
#include <cstddef>
#include <string>

#include "client/console/games/catalogue.h"
#include "client/console/session/input/room_input.h"
#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

// A span for each character.
Row ShownCharacters(const Scene& scene, const LinePreview& preview) {
  const bool secret = IsSecret(scene.editor.text(), scene.state);
  Row shown;
  std::size_t at = 0;
  for (const std::string& character : scene.editor.characters()) {
    const bool hidden = secret && std::isalpha(static_cast<unsigned char>(character.front())) == 0;
    const bool wrong = at >= preview.fault_begin && at < preview.fault_end;
    shown.push_back({hidden ? "•" : character, wrong ? Style::kFault : Style::kPlain});
    at += CountCharacters(character);
  }
  return shown;
}

// The reason is written after the carets, or before them if there is more room there.
Row CaretRow(const Row& typed, const std::string& reason, int width) {
  int begin = 0;
  int carets = 0;
  for (const Span& span : typed) {
    if (span.style == Style::kFault) carets += DisplayWidth(span.text);
    if (carets == 0) begin += DisplayWidth(span.text);
  }
  Row words = {{" " + reason + " ", Style::kBad}};
  if (carets == 0) return words;
  const Row underline = {{Repeated("^", carets), Style::kBad}};
  if (begin + carets + Width(words) > width && begin > width - begin - carets) {
    return Fitted(Row{Gap(begin - Width(words))} + words, begin) + underline;
  }
  return Row{Gap(begin)} + underline + words;
}

}  // namespace

InputLine LayOutInput(const Scene& scene, int width) {
  const LinePreview preview =
      UiOf(scene.state.room().config()).Preview(scene.editor.text(), scene.state);
  const Row shown = ShownCharacters(scene, preview);
  InputLine line{.typed = {{" > ", Style::kAccent}}};
  line.cursor_column = Width(line.typed);
  std::size_t first = scene.editor.cursor();
  while (first > 0 && line.cursor_column + DisplayWidth(shown[first - 1].text) < width - 1) {
    line.cursor_column += DisplayWidth(shown[--first].text);
  }
  if (first > 0) line.typed.front().text = " >…";
  line.typed.insert(line.typed.end(), shown.begin() + static_cast<std::ptrdiff_t>(first),
                    shown.end());
  line.typed = Fitted(line.typed, width);
  line.preview = preview.fault.empty() ? preview.value : CaretRow(line.typed, preview.fault, width);
  return line;
}

}  // namespace parlour::client::screen
