#include "common/crypto/digest.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace parlour {
namespace {

TEST(Sha256, GivesThePublishedDigest) {
  EXPECT_EQ(ToHex(Sha256("abc")),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Hex, CarriesAnyBytes) {
  const std::string bytes("\0\xFF\x10", 3);
  EXPECT_EQ(ToHex(bytes), "00ff10");
  EXPECT_EQ(FromHex("00FF10"), bytes);
  EXPECT_EQ(FromHex(ToHex("")), "");
}

TEST(Hex, RefusesAnythingButPairsOfHexadecimalDigits) {
  for (const char* text : {"0", "abc", "zz", "00zz", "00 ff"}) {
    EXPECT_EQ(FromHex(text), std::nullopt) << text;
  }
}

TEST(Commitment, IsWhatSha256sumGivesForTheSaltThenTheSecret) {
  EXPECT_EQ(Commitment(std::string(kSaltBytes, 's'), std::vector{0, 0, 4, 2}),
            "2bf7f6794940fe4df42d6d3d8a81e83bb796bcd8ba85aa50a960b407a6c2f8c5");
}

TEST(Commitment, TellsApartSecretsThatReadAlike) {
  const std::string salt(kSaltBytes, '\0');
  EXPECT_NE(Commitment(salt, std::vector{1, 23}), Commitment(salt, std::vector{12, 3}));
  EXPECT_NE(Commitment(salt, std::vector{0, 4, 2}), Commitment(salt, std::vector{4, 2}));
}

}  // namespace
}  // namespace parlour
