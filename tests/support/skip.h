// Skipping a test that this system cannot run.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

// Where PARLOUR_NO_SKIPS is set, as in CI, the test fails instead.
#define PARLOUR_SKIP_UNLESS(condition, why)                                \
  if (!(condition)) {                                                      \
    if (std::getenv("PARLOUR_NO_SKIPS") != nullptr) GTEST_FAIL() << (why); \
    GTEST_SKIP() << (why);                                                 \
  }                                                                        \
  static_assert(true, "A semicolon follows.")
