// Making members from a list of names.
#include <gmock/gmock.h>

#include "tests/unit/server/store/school.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class NameLists : public testing::Test, public School {
 protected:
  NameLists() : School(R"(Sam\nsam\nAlexandra Fitzgerald-Smythe)") {}

  std::string Added(const std::string& change) {
    const auto changed = Change(change);
    if (!changed) return changed.error().message;
    return fmt::format("+{} -{}", fmt::join(changed->added(), ","),
                       fmt::join(changed->skipped(), ","));
  }
};

TEST_F(NameLists, ShortenAnArabicNameToWholeLinksOfItsChain) {
  Added(R"(add: 'عبد العزيز إبراهيم عبد الرحمن الحسن')");
  EXPECT_EQ(League(), "Alexandra F. 0, Sam 0, sam 2 0, عبد العزيز إبراهيم 0");
}

TEST_F(NameLists, KeepWholeNamesAndShortenThemOnlyToShow) {
  const std::string list =
      R"(add: 'Alexandra Fitzwilliam-Brown\nSam\nSam\nAlexandra Fitzgerald-Smythe')";
  EXPECT_EQ(Added(list), "+Alexandra Fitzwilliam-Brown -Sam,Sam 2,Alexandra Fitzgerald-Smythe");
  Reopen();
  EXPECT_THAT(Added(list), testing::StartsWith("+ -"));
  EXPECT_EQ(League(), "Alexandra F. 0, Alexandra F. 2 0, Sam 0, sam 2 0");
  EXPECT_THAT(Sheet("Teacher", group), HasSubstr("Alexandra Fitzwilliam-Brown absent"));
  EXPECT_THAT(Text(*Ask(&GroupService::GetGroup, As("Sam"), group)),
              testing::Not(HasSubstr("Fitz")));
  ASSERT_TRUE(Change(
      "rename { member: 'Alexandra Fitzwilliam-Brown' name: 'Alexandra Fitzwilliam-Browne' }"));
  EXPECT_THAT(Sheet("Teacher", group), HasSubstr("Alexandra Fitzwilliam-Browne absent"));
}

TEST_F(NameLists, AskAboutAMemberOfWhomOnlyTheShortNameIsKnown) {
  ASSERT_TRUE(Change("add: 'Maximilian W.'"));
  const std::string list = "add: 'Maximilian Westerby-Thompson' ";
  EXPECT_THAT(Added(list), HasSubstr("It may be the member listed as \"Maximilian W.\""));
  EXPECT_EQ(Added(list + "choices { row_names { key: 1 value: 'Maximilian Westerby-Thompson' } }"),
            "+Maximilian Westerby-Thompson -");
}

TEST_F(NameLists, AreRefusedWithTheCauseAndTheCureUntilEveryDoubtIsSettled) {
  const std::string list = R"(add: 'Sukunimi;Etunimi\nKing;Ada\n#N/A;\nLi;Bo' )";
  EXPECT_THAT(Added(list), HasSubstr("Choose the columns and the first row"));
  EXPECT_EQ(Added(list + "choices { columns: [2, 1] first_row: 2 }"),
            "Row 3 gives \"#N/A\". It has no name in it. Skip that row, or give its name.");
  EXPECT_EQ(Added(list + "choices { skip_rows: 9 }"), "The list has nothing on row 9.");
  EXPECT_THAT(Added(list + "choices { columns: 0 }"), HasSubstr("count from 1"));
  EXPECT_EQ(League(), "Alexandra F. 0, Sam 0, sam 2 0");
  EXPECT_EQ(Added(list + "choices { columns: [2, 1] first_row: 2 skip_rows: 3 }"),
            "+Ada King,Bo Li -");
}

TEST_F(NameLists, AreRefusedIfEmptyOrTooLong) {
  for (const char* list : {"add: ''", R"(add: ' \n')", "add: 'Name'"})
    EXPECT_EQ(Added(list), "The list has no name in it.") << list;
  std::string many;
  for (int at = 0; at < 501; ++at) many += R"(Kim\n)";
  EXPECT_EQ(Added("add: '" + many + "'"), "A list may have 500 names, and this has more.");
}

TEST_F(NameLists, APreviewChangesNothingAndOffersANamesakeAFreeName) {
  const auto preview =
      Ask(&GroupService::PreviewNames, As("Teacher"), group + R"(names: 'Name\nSam\nBo\nBo')");
  std::vector<std::string> rows;
  for (const v1::NameRow& row : preview->rows())
    rows.push_back(v1::NameRow::Outcome_Name(row.outcome()) + " " + row.name() + "/" +
                   row.free_name());
  EXPECT_THAT(rows, ElementsAre("OUTCOME_LEFT_OUT /", "OUTCOME_MEMBER Sam/Sam 3", "OUTCOME_NEW Bo/",
                                "OUTCOME_NAMESAKE Bo 2/"));
  EXPECT_EQ(League(), "Alexandra F. 0, Sam 0, sam 2 0");
}

}  // namespace
}  // namespace parlour::test
