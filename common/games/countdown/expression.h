// Arithmetic expressions as trees: building them, working them out exactly and printing them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/countdown/puzzle.h"
#include "common/result/result.h"

namespace parlour::countdown {

// "+", "-", "×" or "÷".
std::string_view Symbol(Operator op);

// "+, - and ×".
std::string Symbols(Operators operators);

// One step of arithmetic. Refuses a step that the rules forbid or that would overflow.
Result<std::int64_t> Calculate(std::int64_t left, Operator op, std::int64_t right, Rules rules);

// A number, or an operator between two expressions. It is immutable, so copies share subtrees.
class Expression {
 public:
  explicit Expression(std::int64_t number = 0) : number_(number) {}
  Expression(Expression left, Operator op, Expression right);

  bool is_number() const { return operation_ == nullptr; }
  std::int64_t number() const { return number_; }

  // These three are only for an expression that is not a number.
  const Expression& left() const;
  Operator op() const;
  const Expression& right() const;

 private:
  struct Operation;

  std::int64_t number_ = 0;
  std::shared_ptr<const Operation> operation_;
};

// The exact value, or a refusal for the first step that the rules forbid.
Result<std::int64_t> Evaluate(const Expression& expression, Rules rules);

// The tiles that it uses, from left to right.
std::vector<std::int64_t> TilesOf(const Expression& expression);

// "6 × 11 + 2", with the brackets that it needs, and those that keep a division before a
// multiplication. If the expression is legal under some rules, the text is too, and has the same
// value.
std::string ToString(const Expression& expression);

}  // namespace parlour::countdown
