#include "common/lists/name_list.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <regex>

#include "common/crypto/random.h"
#include "common/text/look_alike.h"

namespace parlour {
namespace {

// The names, with "?" in place of each that is in doubt.
std::string NamesIn(const std::string& file, const NameLayout& chosen = {}) {
  const auto list = ReadNameList(file, chosen);
  if (!list) return list.error().message;
  if (list->doubt) return "layout?";
  std::vector<std::string> names;
  for (const ListedName& one : list->rows) {
    if (one.row.number >= list->layout.first_row) names.push_back(one.doubt ? "?" : one.name);
  }
  return fmt::format("{}", fmt::join(names, "|"));
}

TEST(NameList, IsReadWhereItCanMeanOnlyOneThing) {
  for (const char* file : {
           "Ada King\nZoë Li\n",
           "\uFEFFAda King\r\n\r\nZoë Li",
           "Ada King\rZo\xEB Li\r",
           "Name\nAda King\nZoë Li\n",
           "Monday club\nName\nKing, Ada\nLi, Zoë\n",
           "\"King, Ada\"\n\"Li, Zoë\"\n",
           ",Ada King,\n,Zoë Li,\n",
           "1. Ada King\n2) Zoë Li\n",
           "# Monday\n- Ada King\n- Zoë Li\n",
           "Surname,First name,Class\nKing,Ada,Oak\nLi,Zoë,Oak\n,,\n",
           "sep=;\nClass 7B;;\nID;Student name;Email\n1;King, Ada;a@x.test\n2;Li, Zoë;z@x.test\n",
           "Прізвище\tІм’я\nKing\tAda\nLi\tZoë\n",
           "Apellidos;Nombre\nKing;Ada\nLi;Zoë\n",
           "اللقب,الاسم\nKing,Ada\nLi,Zoë\n",
           "الاسم\nAda King\nZoë Li\n",
           "رقم,اسم الطالب\n1,Ada King\n2,Zoë Li\n",
           "Forename\tLast Name\nAda\tKing\nZoë\tLi\n",
           "Nom;Pr\xE9nom\nKing;Ada\nLi;Zo\xEB",
           "Pupil ID,Pupil Surname,Pupil First Name,Carer First Name\n1,King,Ada,Jo\n2,Li,Zoë,Al\n",
           "Course,Maths\nTerm,Spring\nID,Name,Set\n1,Ada King,A\n2,Zoë Li,B\n",
           "1.\tAda King\n•\tZoë Li\n",
           "1 - Ada King\n\t2.Zoë Li\n",
           "Name,Q1,Q2,Q3\nAda King,,,\nZoë Li,,,\n",
           "Surname,First name,Notes\nKing,Ada,maths; art\nLi,Zoë,late\tsometimes\n",
           "Name,Notes\n\"Ada\nKing\",\"First line\n\nSecond, and last\"\nZoë Li,\n",
           "```csv\nName\nAda King\nZoë Li\n```\n",
       }) {
    EXPECT_EQ(NamesIn(file), "Ada King|Zoë Li") << file;
  }
  EXPECT_EQ(NamesIn(std::string("\xFF\xFE"
                                "A\0d\0a\0\r\0\n\0B\0o\0",
                                16)),
            "Ada|Bo");
  EXPECT_EQ(NamesIn("Name\n\"King, Al, Jr.\"\n\"Bo Li, Sr.\"\n\"Fox III, Cy\""),
            "Al King Jr.|Bo Li Sr.|Cy Fox III");
  EXPECT_EQ(NamesIn("Ada\nChristian\nAl King, Jr.\nSam 2"), "Ada|Christian|Al King Jr.|Sam 2");
  EXPECT_EQ(NamesIn("Pupil 1\nPupil 2\n=1+1\n<b>Cy</b>\nPupil 3"),
            "Pupil 1|Pupil 2|=1+1|<b>Cy</b>|Pupil 3");
}

TEST(NameList, DoubtsATotalInEachOfThePagesLanguages) {
  for (const std::string total : {"Total", "Promedio", "Moyenne", "Summe", "Всього", "المجموع"})
    EXPECT_EQ(NamesIn("Ada King\nZoë Li\n" + total), "Ada King|Zoë Li|?") << total;
}

TEST(NameList, LeavesOtherLayoutsToAChoice) {
  for (const char* file :
       {"King, Ada", "Ada,King\nZoë,Li", "1,Ada King,7B", "Ada King, Zoë Li",
        "Name;Vorname\nKing;Ada", "Name;Rufname\nKing;Ada", "Familienname;Vorname\nKing;Ada",
        "Full name,Last name\nAda King,King", "Student,Surname\nS1,King",
        "Ada,King,Member\nBo,Li,Captain", "Ada King,Student\nBo Li,Student",
        "Ada\tKing\nName\tLi\nCy\tFox", "Sukunimi;Etunimi\nKing;Ada",
        "Legal first name,Preferred first name,Surname\nAugusta,Ada,King"})
    EXPECT_EQ(NamesIn(file), "layout?") << file;
  EXPECT_EQ(NamesIn("Sukunimi;Etunimi\nDe Wit;Mary Jo", {{2, 1}, 2}), "Mary Jo De Wit");
  EXPECT_EQ(NamesIn("Sukunimi;Etunimi\nKing;Ada", {{2, 1}}), "layout?");
  EXPECT_EQ(NamesIn("Name;Vorname\nKing;Ada", {{2, 1}}), "Ada King");
}

TEST(NameList, DoubtsARowThatIsUnlikeAPupil) {
  for (const char* file : {
           "Ada\n1234\nBo",
           "Ada\n#N/A\nBo",
           "Ada\ncy@x.test\nBo",
           "Ada\nClass 7C\nBo",
           "Ada\nPage 1 of 1\nBo",
           "Ada\nCy, absent\nBo",
           "Ada\nJ\x94rg\nBo",
           "First name,Surname\nAda,\nCy,#N/A\nBo,",
           "First name,Surname\nAda,\nBoys: 1,Girls: 2\nBo,",
           "Ada\nPawe\xB3\nBo",
           "Ada\n\xCE\xEB\xE5\xE3\nBo",
           "Name\nAda\nCy,Di\nBo",
           "Name,Set\nAda,1\nFox, Cy,2\nBo,1",
           "Name,Set\nAda,1\nName,Set\nBo,2",
           "Name,ID,Set,Mark,Out of\nAda,1,A,3,9\nHighest possible,,,,9\nBo,2,A,4,9",
           "Name,User role\nAda,Learner\nMs Fox,Tutor\nBo,Learner",
           "Name,Status\nAda,On roll\nCy,Left\nBo,On roll",
       })
    EXPECT_EQ(NamesIn(file), "Ada|?|Bo") << file;
  EXPECT_EQ(NamesIn("Nom Prénom\nAda"), "?|Ada");
  EXPECT_EQ(NamesIn("Name,Roles\nMs Fox,Teacher\nMr Li,Teacher\nAda,Student"), "?|?|Ada");
  EXPECT_EQ(NamesIn("Name,Set\nAda,1\n\nName,Set,Notes\nBo,2,new"), "Ada|?|?");
}

TEST(NameList, SaysWhatIsWrong) {
  EXPECT_EQ(NamesIn("Ada\n\"Bo\nCy\n"), "A quoted cell on line 2 never ends. Remove its quotes.");
  EXPECT_EQ(NamesIn(" \n,,\n"), "The list has no name in it.");
  EXPECT_EQ(NamesIn(std::string(5'001, '\n')),
            "Line 5001 is past the limit of 5000 lines of 20000 bytes.");
  EXPECT_EQ(NamesIn("PK\x03\x04"),
            "That is a workbook. Open it, copy its columns and paste them, or save it as CSV.");
}

// A class in a layout that is drawn at random.
class RandomRoster {
 public:
  explicit RandomRoster(int seed) : dice_(seed), separator_(dice_.Pick(std::string(",;\t"))) {
    const Cells titles = dice_.Pick(std::vector<Cells>{{"First name", "Surname"},
                                                       {"Student First Name", "Student Last Name"},
                                                       {"Vorname", "Name"},
                                                       {"Etunimi", "Sukunimi"},
                                                       {"Name"},
                                                       {"Student"}});
    Cells header = titles;
    Cells extras = {"Email", "Pupil ID", "Parent name", "Set", "Notes"};
    dice_.Shuffle(extras);
    header.insert(header.end(), extras.begin(), extras.begin() + dice_.Between(0, 4));
    dice_.Shuffle(header);
    for (const std::string& title : titles)
      layout.columns.push_back(static_cast<int>(std::ranges::find(header, title) - header.begin()) +
                               1);
    if (dice_.Below(3) == 0) Write({"Class 7B"});
    if (dice_.Below(4) != 0) Write(header);
    layout.first_row = static_cast<int>(std::ranges::count(file, '\n')) + 1;
    for (int count = dice_.Between(1, 6); count > 0; --count) WritePupil(header, titles);
  }

  std::string file;
  NameLayout layout;
  Cells names;

 private:
  void WritePupil(Cells cells, const Cells& titles) {
    const std::string first = dice_.Pick(Cells{"Ada", "Mary Jo", "Zoë", "Олег", "Jean-Luc"});
    const std::string last = dice_.Pick(Cells{"King", "De Wit", "O'Neil", "LE ROUX", "Müller"});
    names.push_back(first + " " + last);
    const std::string whole = dice_.Below(2) == 0 ? names.back() : last + ", " + first;
    for (std::string& cell : cells) {
      if (cell == titles.front()) {
        cell = titles.size() == 1 ? whole : first;
      } else {
        cell = cell == titles.back()
                   ? last
                   : dice_.Pick(Cells{"41", "a@x.test", "Gail Hart", "7B", "late; \"often\"\nso"});
      }
    }
    Write(cells);
  }

  void Write(Cells cells) {
    for (std::string& cell : cells) {
      if (cell.find_first_of(std::string("\"\n") + separator_) == std::string::npos) continue;
      cell = '"' + std::regex_replace(cell, std::regex("\""), "\"\"") + '"';
    }
    file += fmt::format("{}\r\n", fmt::join(cells, std::string(1, separator_)));
  }

  Random dice_;
  char separator_;
};

TEST(NameList, GivesTheRightNamesOrADoubtInAnyLayout) {
  int read = 0;
  for (int seed = 0; seed < 1'500; ++seed) {
    const RandomRoster roster(seed);
    const std::string right = fmt::format("{}", fmt::join(roster.names, "|"));
    const std::string found = NamesIn(roster.file);
    const bool refused = found.find('?') != std::string::npos || found.ends_with("quotes.");
    EXPECT_TRUE(refused || found == right) << roster.file << found;
    read += static_cast<int>(!refused);
    if (roster.layout.columns.size() == 1) continue;
    EXPECT_EQ(NamesIn(roster.file, roster.layout), right) << roster.file;
  }
  EXPECT_GT(read, 500);
}

TEST(NameLook, IgnoresCasePunctuationAndConfusableLetters) {
  for (const char* name : {"Alan.", "a l a n", "\u0410lan", "AIan", "A1an", "Al\u0430n!", "ALAN"})
    EXPECT_TRUE(NameLook("Alan").Resembles(NameLook(name))) << name;
  for (const char* name : {"Alana", "Alan 2", "Älan", "...", "🦊"})
    EXPECT_FALSE(NameLook("Alan").Resembles(NameLook(name))) << name;
  EXPECT_FALSE(NameLook("...").Resembles(NameLook("!!")));
  EXPECT_FALSE(NameLook("Ian").Resembles(NameLook("Lan")));
  EXPECT_FALSE(NameLook("Amie").Resembles(NameLook("Arnie")));
  EXPECT_TRUE(NameLook("Ian").Resembles(NameLook("lan")));
}

}  // namespace
}  // namespace parlour
