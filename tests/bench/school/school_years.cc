#include "tests/bench/school/school_years.h"

#include <fmt/ranges.h>

#include <thread>

#include "common/crypto/digest.h"
#include "common/games/countdown/solver.h"

namespace parlour::test {
namespace {

constexpr int kRoundsInALesson = 5;
constexpr int kEntrants = 8;

template <typename Value>
Value Expected(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

// A list of names has no digits.
std::string Letters(int number) {
  return {static_cast<char>('A' + (number / 26)), static_cast<char>('a' + (number % 26))};
}

std::string Named(const char* field, const std::string& id) {
  return fmt::format("{}: '{}' ", field, id);
}

std::string BestAnswer(const v1::CountdownView& puzzle) {
  const auto solution =
      countdown::Solve({{puzzle.tiles().begin(), puzzle.tiles().end()}, puzzle.target()});
  return "countdown { answer: '" + countdown::ToString(solution->expression) + "' }";
}

}  // namespace

SchoolYears::SchoolYears(int class_count)
    : DurableServer({.calls_per_second = 1'000'000,
                     .grace_seconds = 3'000,
                     .history_days = 0,
                     .new_players = 1'000'000}) {
  service->part<AdminService>().set_token("admin");
  for (int number = 0; number < class_count; ++number) {
    Class& made = classes.emplace_back();
    Enrol(made, number);
    disk.on_append = [&made](const std::string& id, const Records& records) {
      made.rooms[id].insert(made.rooms[id].end(), records.begin(), records.end());
    };
    PlayLesson(made);
    PlayHomework(made);
    PlayTournament(made);
    disk.on_append = nullptr;
    for (const auto& [id, records] : made.rooms) {
      if (!records.back().event().has_room_closed()) throw std::runtime_error("A room is open.");
    }
  }
}

void SchoolYears::Enrol(Class& made, int number) {
  // That makes 1,000 pupils in 35 classes.
  const int size = number % 7 < 4 ? 29 : 28;
  made.teacher = "Teacher " + Letters(number);
  while (std::ssize(made.pupils) < size)
    made.pupils.push_back(
        fmt::format("{}ra {}son", Letters(static_cast<int>(made.pupils.size())), Letters(number)));
  const auto created =
      Expected(Ask(&GroupService::CreateGroup, As(made.teacher),
                   fmt::format("name: 'Class' names: '{}'", fmt::join(made.pupils, "\\n"))));
  made.group = created.group().id();
  for (const v1::GroupMember& member : created.group().members())
    Adopt(Expected(Ask(&AccountService::SignIn, {}, Named("code", member.code()))));
}

void SchoolYears::PlayLesson(Class& one) {
  Expected(
      Create(one.teacher, Named("group", one.group) +
                              fmt::format("spectate: true config {{ rounds: {} pause_seconds: 0 "
                                          "countdown {{ format: COUNTDOWN_FORMAT_EVERYONE "
                                          "solvable_only: true }} }}",
                                          kRoundsInALesson)));
  for (const std::string& pupil : one.pupils) Expected(Join(pupil));
  Expected(Start(one.teacher));
  for (int round = 0; round < kRoundsInALesson; ++round) {
    const std::string answer = BestAnswer(View(one.teacher).countdown());
    for (const std::string& pupil : one.pupils) Expected(Move(pupil, answer));
    Wait(1);
  }
  Expected(Ask(&AdminService::CloseRoom, {.token = "admin"}, Named("room", room)));
}

void SchoolYears::PlayHomework(Class& one) {
  constexpr const char* kSet =
      "config { title: 'Sums' countdown { puzzles { tiles: [4, 5, 6] target: 26 } "
      "puzzles { tiles: [3, 4, 9] target: 7 } } }";
  one.set = Expected(Ask(&TeachingService::CreateSet, As(one.teacher), kSet)).puzzle_set().id();
  const std::string due = fmt::format("due_unix_time_ms: {}", (clock.UnixTime() + kWeek).count());
  one.assignment = Expected(Ask(&TeachingService::CreateAssignment, As(one.teacher),
                                Named("group", one.group) + Named("puzzle_set", one.set) + due))
                       .assignment()
                       .id();
  for (const std::string& pupil : one.pupils) {
    while (const auto next = Ask(&TeachingService::StartAssignment, As(pupil),
                                 Named("assignment", one.assignment))) {
      room = next->room();
      Expected(Move(pupil, BestAnswer(Expected(Join(pupil)).room().countdown())));
    }
  }
}

void SchoolYears::PlayTournament(Class& one) {
  const std::string options =
      "options { name: 'Cup' format: TOURNAMENT_FORMAT_KNOCKOUT break_seconds: 0 "
      "config { rounds: 1 countdown { solvable_only: true } } " +
      Named("group", one.group) + "}";
  one.tournament = Expected(Ask(&TournamentService::CreateTournament, As(one.teacher), options))
                       .tournament()
                       .code();
  const std::string named = Named("tournament", one.tournament);
  const auto entrants = std::span(one.pupils).first(kEntrants);
  for (const std::string& pupil : entrants)
    Expected(Ask(&TournamentService::EnterTournament, As(pupil), named));
  Expected(Ask(&TournamentService::UpdateTournament, As(one.teacher),
               named + "phase: TOURNAMENT_PHASE_PLAYING"));
  for (int left = kEntrants; left > 1; left /= 2) {
    Wait(5);
    for (const std::string& pupil : entrants) {
      room = Expected(Ask(&TournamentService::GetTournament, As(pupil), named)).your_room();
      if (room.empty()) continue;
      // The second to arrive wins.
      if (const v1::Room view = Expected(Join(pupil)).room(); view.has_countdown())
        Expected(Move(pupil, BestAnswer(view.countdown())));
    }
  }
  Wait(5);
}

void SchoolYears::Train(const std::string& pupil) {
  room = Expected(Ask(&TrainingService::StartTraining, As(pupil), kTraining)).room();
  v1::Room view = Expected(Join(pupil)).room();
  room = view.id();
  for (; view.phase() == v1::ROOM_PHASE_ROUND || view.phase() == v1::ROOM_PHASE_BETWEEN_ROUNDS;
       view = View(pupil)) {
    if (view.phase() == v1::ROOM_PHASE_ROUND) {
      Expected(Move(pupil, "countdown { pass_turn {} }"));
    } else {
      Expected(EndRound(pupil));
    }
  }
  Expected(Leave(pupil));
}

void SchoolYears::AddWeeks(int count) {
  for (int week = 0; week < count; ++week, ++weeks_) {
    clock.unix_offset += kWeek;
    for (Class& one : classes) CopyWeek(one);
    while (appending_ > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    Train(classes.front().pupils.front());
  }
}

void SchoolYears::CopyWeek(Class& one) {
  const auto new_id = [&](const std::string& old) { return ToHex(random.Bytes(old.size() / 2)); };
  const bool has_homework = weeks_ % 2 == 0;
  const bool has_tournament = weeks_ % kWeeksInATerm == 0;
  if (has_homework) {
    v1::Assignment copy =
        Expected(stores.teaching->FindAssignment(one.assignment)).value_or(v1::Assignment());
    copy.set_id(one.assignment = new_id(one.assignment));
    copy.set_due_unix_time_ms((clock.UnixTime() + kWeek).count());
    Expected(stores.teaching->SaveAssignment(copy));
  }
  if (has_tournament) {
    TournamentUpdate copy{
        Expected(stores.tournaments->Find(one.tournament)).value_or(StoredTournament()).tournament};
    for (int round = 0; round < copy.tournament.rounds_size(); ++round) {
      for (int place = 0; const v1::Pairing& pairing : copy.tournament.rounds(round).pairings())
        copy.pairings.push_back({round, place++, pairing});
    }
    copy.tournament.clear_rounds();
    do {
      std::ranges::generate(std::span(one.tournament).first(4),
                            [&] { return "BCDFGHJKLMNPQRST"[random.Below(16)]; });
      copy.tournament.set_code(one.tournament);
    } while (Expected(stores.tournaments->Add(new_id(one.group), copy.tournament, clock.UnixTime()))
                 .empty());
    Expected(stores.tournaments->Update(copy, clock.UnixTime()));
  }
  for (const auto& [id, records] : one.rooms) {
    const v1::RoomKind kind = records.front().event().room_created().kind();
    if (kind == v1::ROOM_KIND_GROUP) {
      CopyRoom(one, records, one.lesson = new_id(id));
    } else if (kind == v1::ROOM_KIND_ASSIGNMENT ? has_homework : has_tournament) {
      CopyRoom(one, records, new_id(id));
    }
  }
}

void SchoolYears::CopyRoom(const Class& one, Records records, const std::string& id) {
  v1::Event::RoomCreated& created = *records.front().mutable_event()->mutable_room_created();
  created.set_id(id);
  if (created.kind() == v1::ROOM_KIND_ASSIGNMENT)
    created.mutable_arrangement()->set_assignment(one.assignment);
  if (created.kind() == v1::ROOM_KIND_TOURNAMENT)
    created.mutable_arrangement()->set_tournament(one.tournament);
  for (Record& record : records) {
    record.mutable_event()->set_unix_time_ms(clock.UnixTime().count());
    for (v1::Mark& mark : *record.mutable_marks()) {
      mark.clear_unix_time_ms();
      if (!mark.assignment().empty()) mark.set_assignment(one.assignment);
    }
  }
  ++appending_;
  disk.real->Append(
      id, 0, [copy = std::move(records)]() -> const Records& { return copy; },
      [this](bool committed) {
        if (!committed) std::terminate();
        --appending_;
      });
}

}  // namespace parlour::test
