#include "common/games/countdown/lexer.h"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <array>
#include <limits>
#include <optional>
#include <utility>

#include "common/text/text.h"

namespace parlour::countdown {
namespace {

using Kind = Token::Kind;

// Replaces any character that has no ASCII equivalent.
constexpr char kUnknown = '?';

// The ASCII character that means the same. Unicode's own folding would turn 2² into 22.
char PlainForm(char32_t point) {
  constexpr std::array<std::pair<std::u32string_view, char>, 8> kSpellings{{
      {U"xX×·⋅∙•∗✕✖⨯хХ", '*'},
      {U":÷∕⁄∶➗", '/'},
      {U"−‐‑‒–—―﹣➖", '-'},
      {U"➕", '+'},
      {U"。٫", '.'},
      {U"؛", ';'},
      {U"\r\v\f\u0085\u2028\u2029", '\n'},
      {U"\t\uFE0E\uFE0F", ' '},
  }};
  point = PlainFigure(point);
  for (const auto& [spellings, plain] : kSpellings) {
    if (spellings.find(point) != std::u32string_view::npos) return plain;
  }
  if (point < 0x80) return static_cast<char>(point);
  const auto category = u_charType(static_cast<UChar32>(point));
  return category == U_SPACE_SEPARATOR || category == U_FORMAT_CHAR ? ' ' : kUnknown;
}

bool IsFigure(char character) { return character >= '0' && character <= '9'; }

std::optional<Operator> OperatorOf(char character) {
  if (character == '+') return Operator::kAdd;
  if (character == '-') return Operator::kSubtract;
  if (character == '*') return Operator::kMultiply;
  if (character == '/') return Operator::kDivide;
  return std::nullopt;
}

std::optional<Kind> KindOf(char character) {
  const auto among = [character](std::string_view all) {
    return all.find(character) != std::string_view::npos;
  };
  if (among("([{")) return Kind::kOpen;
  if (among(")]}")) return Kind::kClose;
  if (among("=")) return Kind::kEquals;
  if (among("\n;,.")) return Kind::kBreak;
  return std::nullopt;
}

// The words that stand for signs.
constexpr std::array<std::pair<std::string_view, char>, 8> kWords{{{"plus", '+'},
                                                                   {"add", '+'},
                                                                   {"minus", '-'},
                                                                   {"take away", '-'},
                                                                   {"times", '*'},
                                                                   {"multiplied by", '*'},
                                                                   {"divided by", '/'},
                                                                   {"equals", '='}}};

// Writes each word as its sign and then spaces, so that every character keeps its place.
void ReplaceWords(std::string& plain) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (const auto& [word, sign] : kWords) {
    while (const auto found = std::ranges::search(plain, word, {}, lower)) {
      std::ranges::fill(found, ' ');
      found.front() = sign;
    }
  }
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) {
    for (const auto& [point, bytes] : SplitCharacters(text)) {
      plain_ += PlainForm(point);
      typed_.push_back(bytes);
    }
    ReplaceWords(plain_);
  }

  Result<std::vector<Token>, Fault> Read() && {
    while (at_ < plain_.size()) {
      if (IsFigure(plain_[at_])) {
        ReadNumber();
      } else {
        PARLOUR_TRY(ReadSign());
        ++at_;
      }
    }
    tokens_.push_back({.kind = Kind::kEnd, .begin = at_, .end = at_});
    return std::move(tokens_);
  }

 private:
  // The end of the text reads as the end of a line.
  char Ahead(std::size_t count) const {
    return at_ + count < plain_.size() ? plain_[at_ + count] : '\n';
  }

  bool AtThousands() const {
    return Ahead(0) == ',' && IsFigure(Ahead(1)) && IsFigure(Ahead(2)) && IsFigure(Ahead(3)) &&
           !IsFigure(Ahead(4));
  }

  void ReadNumber() {
    const std::size_t begin = at_;
    while (IsFigure(Ahead(0))) ++at_;
    if (at_ - begin <= 3) {
      while (AtThousands()) at_ += 4;
    }
    const std::string figures = plain_.substr(begin, at_ - begin);
    tokens_.push_back(
        {.kind = Kind::kNumber,
         .text = Excerpt(figures),
         .number = ParseInteger(figures).value_or(std::numeric_limits<std::int64_t>::max()),
         .begin = begin,
         .end = at_});
  }

  Result<Ok, Fault> ReadSign() {
    const char sign = plain_[at_];
    if (sign == ' ' || (sign == '\n' && LineContinues())) return Ok{};
    if (sign == '^' || (sign == '*' && Ahead(1) == '*')) return BadSign("Powers are not allowed.");
    if (sign == '.' && !EndsStep()) return BadSign("Only whole numbers are allowed.");
    if (sign == ',' && Ahead(1) != ' ' && Ahead(1) != '\n') {
      return BadSign("Use whole numbers, and put a space after a comma between two steps.");
    }
    Token token{.text = std::string(1, sign), .begin = at_, .end = at_ + 1};
    if (const auto op = OperatorOf(sign)) {
      token.kind = Kind::kOperator;
      token.op = *op;
      token.text = Symbol(*op);
    } else if (const auto kind = KindOf(sign)) {
      token.kind = *kind;
    } else {
      return BadSign("Use numbers, brackets and + - × ÷ only.");
    }
    tokens_.push_back(std::move(token));
    return Ok{};
  }

  // Whether the line break here falls where no step can end, as in a wrapped line.
  bool LineContinues() const {
    const std::size_t next = plain_.find_first_not_of(" \n", at_);
    if (tokens_.empty() || next == std::string::npos) return true;
    const Kind last = tokens_.back().kind;
    return (last != Kind::kNumber && last != Kind::kClose) || plain_[next] == '=' ||
           KindOf(plain_[next]) == Kind::kClose;
  }

  // A full stop ends a step at a line's end or after a claimed result; else it is a decimal point.
  bool EndsStep() const {
    const std::size_t next = plain_.find_first_not_of(' ', at_ + 1);
    if (next == std::string::npos || plain_[next] == '\n') return true;
    return Ahead(1) == ' ' && tokens_.size() >= 2 &&
           tokens_[tokens_.size() - 2].kind == Kind::kEquals;
  }

  Fault BadSign(std::string_view advice) const {
    const std::string shown = CleanLine(typed_[at_]);
    const std::string what = shown.empty() ? "invisible sign" : fmt::format("\"{}\"", shown);
    return {Refuse(reason::kSyntax, "The {text} at character {position} cannot be read. {advice}",
                   "text"_a = what, "position"_a = at_ + 1, "advice"_a = advice),
            at_, at_ + 1};
  }

  std::vector<std::string_view> typed_;  // The bytes of each character.
  std::string plain_;                    // The ASCII equivalent of each character.
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace

Result<std::vector<Token>, Fault> ReadTokens(std::string_view text) { return Lexer(text).Read(); }

}  // namespace parlour::countdown
