#include "common/games/countdown/expression.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace parlour::countdown {
namespace {

bool IsProduct(Operator op) { return op == Operator::kMultiply || op == Operator::kDivide; }

// False if the result does not fit. The divisor must not be zero.
bool Fits(std::int64_t left, Operator op, std::int64_t right, std::int64_t& result) {
  if (op == Operator::kAdd) return !__builtin_add_overflow(left, right, &result);
  if (op == Operator::kSubtract) return !__builtin_sub_overflow(left, right, &result);
  if (op == Operator::kMultiply) return !__builtin_mul_overflow(left, right, &result);
  if (left == std::numeric_limits<std::int64_t>::min() && right == -1) return false;
  result = left / right;
  return true;
}

bool NeedsBracketsOnLeft(const Expression& left, Operator op) {
  return !left.is_number() && IsProduct(op) && !IsProduct(left.op());
}

bool Divides(const Expression& product) {
  return !product.is_number() && IsProduct(product.op()) &&
         (product.op() == Operator::kDivide || Divides(product.left()));
}

// Dropping the brackets of a + (b - c) changes the order of the steps but keeps them legal, since
// a + b - c is positive if b - c is. Those of a × (b ÷ c) stay, because a × b may be far harder.
bool NeedsBracketsOnRight(Operator op, const Expression& right) {
  if (right.is_number()) return right.number() < 0;
  if (op == Operator::kAdd) return false;
  return op == Operator::kDivide || !IsProduct(right.op()) ||
         (op == Operator::kMultiply && Divides(right));
}

std::string Operand(const Expression& operand, bool bracketed) {
  return bracketed ? fmt::format("({})", ToString(operand)) : ToString(operand);
}

}  // namespace

std::string_view Symbol(Operator op) {
  if (op == Operator::kAdd) return "+";
  if (op == Operator::kSubtract) return "-";
  return op == Operator::kMultiply ? "×" : "÷";
}

std::string Symbols(Operators operators) {
  using enum Operator;
  std::vector<std::string_view> symbols;
  for (const Operator op : {kAdd, kSubtract, kMultiply, kDivide}) {
    if (Allows(operators, op)) symbols.push_back(Symbol(op));
  }
  if (symbols.size() == 1) return std::string(symbols.front());
  return fmt::format("{} and {}", fmt::join(symbols.begin(), symbols.end() - 1, ", "),
                     symbols.back());
}

Result<std::int64_t> Calculate(std::int64_t left, Operator op, std::int64_t right, Rules rules) {
  const auto step = [&] { return ToString({Expression(left), op, Expression(right)}); };
  if (op == Operator::kDivide && right == 0) {
    return Refuse(reason::kDivisionByZero, "{step} divides by zero.", "step"_a = step());
  }
  std::int64_t result = 0;
  if (!Fits(left, op, right, result)) {
    return Refuse(reason::kTooLong, "{step} is too large to work out.", "step"_a = step());
  }
  if (op == Operator::kDivide && left % right != 0) {
    return Refuse(reason::kInexactDivision, "{step} does not divide exactly.", "step"_a = step());
  }
  if (rules == Rules::kTv && result <= 0) {
    return Refuse(reason::kNotPositive, "{step} makes {value}, and every step must be positive.",
                  "step"_a = step(), "value"_a = result);
  }
  return result;
}

struct Expression::Operation {
  Expression left;
  Operator op;
  Expression right;
};

Expression::Expression(Expression left, Operator op, Expression right)
    : operation_(std::make_shared<Operation>(Operation{std::move(left), op, std::move(right)})) {}

const Expression& Expression::left() const { return operation_->left; }
Operator Expression::op() const { return operation_->op; }
const Expression& Expression::right() const { return operation_->right; }

Result<std::int64_t> Evaluate(const Expression& expression, Rules rules) {
  if (expression.is_number()) return expression.number();
  const auto left = Evaluate(expression.left(), rules);
  PARLOUR_TRY(left);
  const auto right = Evaluate(expression.right(), rules);
  PARLOUR_TRY(right);
  return Calculate(*left, expression.op(), *right, rules);
}

std::vector<std::int64_t> TilesOf(const Expression& expression) {
  if (expression.is_number()) return {expression.number()};
  std::vector<std::int64_t> tiles = TilesOf(expression.left());
  std::ranges::copy(TilesOf(expression.right()), std::back_inserter(tiles));
  return tiles;
}

std::string ToString(const Expression& expression) {
  if (expression.is_number()) return std::to_string(expression.number());
  const Operator op = expression.op();
  return fmt::format(
      "{} {} {}", Operand(expression.left(), NeedsBracketsOnLeft(expression.left(), op)),
      Symbol(op), Operand(expression.right(), NeedsBracketsOnRight(op, expression.right())));
}

}  // namespace parlour::countdown
