#include "common/games/countdown/parser.h"

#include <fmt/core.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace parlour::countdown {
namespace {

Fault Misplaced(const Token& token, std::string_view problem, Reason why = reason::kSyntax) {
  return {Refuse(why, "The \"{text}\" at character {position} {problem}.", "text"_a = token.text,
                 "position"_a = token.begin + 1, "problem"_a = problem),
          token.begin, token.end};
}

bool BracketsMatch(const Token& open, const Token& close) {
  const std::string pair = open.text + close.text;
  return pair == "()" || pair == "[]" || pair == "{}";
}

class Parser {
 public:
  explicit Parser(std::span<const Token> tokens) : tokens_(tokens) {}

  Result<std::vector<Step>, Fault> Parse() && {
    std::vector<Step> steps;
    while (!At(Kind::kEnd)) {
      if (Skip(Kind::kBreak)) continue;
      PARLOUR_TRY(ParseStep(steps.emplace_back()));
    }
    if (steps.empty()) {
      return Fault{Refuse(reason::kSyntax, "The answer is empty. Type a sum, such as 6 * 11 + 2.")};
    }
    return steps;
  }

 private:
  using Kind = Token::Kind;
  using Parsed = Result<Ok, Fault>;

  const Token& Next() const { return tokens_[at_]; }
  const Token& Last() const { return tokens_[at_ - 1]; }
  bool At(Kind kind) const { return Next().kind == kind; }
  bool At(Operator op) const { return At(Kind::kOperator) && Next().op == op; }

  bool Skip(Kind kind) {
    if (!At(kind)) return false;
    ++at_;
    return true;
  }

  void Emit(Operator op, std::size_t begin) {
    sum_.push_back({.kind = Kind::kOperator, .op = op, .begin = begin, .end = Last().end});
  }

  Parsed ParseStep(Step& step) {
    while (step.empty() || Skip(Kind::kEquals)) {
      PARLOUR_TRY(ParseSum(0));
      step.push_back(std::exchange(sum_, {}));
    }
    if (At(Kind::kClose)) return Misplaced(Next(), "closes no bracket");
    return Ok{};
  }

  Parsed ParseSum(int depth) {
    const std::size_t begin = Next().begin;
    PARLOUR_TRY(ParseTerm(depth));
    while (At(Operator::kAdd) || At(Operator::kSubtract)) {
      const Operator op = tokens_[at_++].op;
      PARLOUR_TRY(ParseTerm(depth));
      Emit(op, begin);
    }
    return Ok{};
  }

  Parsed ParseTerm(int depth) {
    const std::size_t begin = Next().begin;
    PARLOUR_TRY(ParseFactor(depth));
    Operator op = Operator::kMultiply;
    while (true) {
      if (At(Operator::kMultiply) || At(Operator::kDivide)) {
        op = tokens_[at_++].op;
      } else if (!At(Kind::kOpen) && !At(Kind::kNumber)) {
        return Ok{};
      } else if (At(Kind::kNumber) && Last().kind == Kind::kNumber) {
        return Misplaced(Next(), "needs one of + - × ÷ before it");
      } else if (op == Operator::kDivide) {
        return Misplaced(Next(),
                         "may or may not be part of the divisor. Put × before it, or put the whole "
                         "divisor in brackets",
                         reason::kAmbiguous);
      }
      PARLOUR_TRY(ParseFactor(depth));
      Emit(op, begin);
    }
  }

  Parsed ParseFactor(int depth) {
    if (At(Kind::kOpen)) return ParseBrackets(depth + 1);
    if (Skip(Kind::kNumber)) {
      sum_.push_back(Last());
      return Ok{};
    }
    if (At(Operator::kSubtract) && tokens_[at_ + 1].kind == Kind::kNumber) {
      const std::size_t begin = Next().begin;
      at_ += 2;
      sum_.push_back({.kind = Kind::kNumber,
                      .text = "-" + Last().text,
                      .number = -Last().number,
                      .begin = begin,
                      .end = Last().end});
      return Ok{};
    }
    if (At(Kind::kEnd) || At(Kind::kBreak)) return Misplaced(Last(), "needs a number after it");
    return Misplaced(Next(), "needs a number before it");
  }

  Parsed ParseBrackets(int depth) {
    const Token& open = tokens_[at_++];
    if (depth > kDeepestBrackets) {
      return Misplaced(open, fmt::format("is more than {} brackets deep", kDeepestBrackets),
                       reason::kTooLong);
    }
    PARLOUR_TRY(ParseSum(depth));
    if (!Skip(Kind::kClose)) return Misplaced(open, "is never closed");
    if (!BracketsMatch(open, Last())) {
      return Misplaced(Last(), fmt::format("does not match the \"{}\" at character {}", open.text,
                                           open.begin + 1));
    }
    return Ok{};
  }

  std::span<const Token> tokens_;
  std::size_t at_ = 0;
  Sum sum_;
};

}  // namespace

Result<std::vector<Step>, Fault> ParseSteps(std::span<const Token> tokens) {
  return Parser(tokens).Parse();
}

}  // namespace parlour::countdown
