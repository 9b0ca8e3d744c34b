#include "tests/sim/model/request_checker.h"

#include <unordered_set>

#include "tests/support/service/text_proto.h"

namespace parlour::sim {

Call& RequestChecker::Add(const v1::CreatePlayerResponse& caller, v1::SubmitMoveRequest request) {
  request.set_request_id(std::to_string(calls_.size()));
  return calls_.emplace_back(Call{.caller = &caller, .request = std::move(request)});
}

void RequestChecker::Answered(Call& call, const Result<v1::SubmitMoveResponse>& outcome) {
  const std::string& id = call.request.request_id();
  if (--call.unanswered < 0) FailCheck("Request {} was answered more often than it was sent.", id);
  if (!outcome) {
    const Reason why = outcome.error().reason;
    ++tally_[why == reason::kStorageFailed ? "calls answered STORAGE_FAILED" : "calls refused"];
    // A room that has closed forgets its request ids.
    if (call.answer && why != reason::kStorageFailed && why != reason::kRoomClosed) {
      FailCheck("A repeat of request {} got another answer: {}.", id, why.name);
    }
    return;
  }
  if (call.answer && call.answer->SerializeAsString() != outcome->SerializeAsString()) {
    FailCheck("A repeat of request {} got another answer: {}, and at first {}.", id,
              test::Text(*outcome), test::Text(*call.answer));
  }
  ++tally_[call.answer ? "repeats recognised" : "calls acknowledged"];
  call.answer = *outcome;
  if (!IsStored(call)) {
    FailCheck("Request {} was answered before it was committed: {} got {}.", id,
              test::Text(call.request), test::Text(*outcome));
  }
}

void RequestChecker::Crashed() {
  for (Call& call : calls_) {
    call.cut_off = call.cut_off || call.unanswered > 0;
    call.unanswered = 0;
  }
}

void RequestChecker::Audit() const {
  std::unordered_set<std::string_view> stored;
  for (const auto& [room, history] : journal_.rooms()) {
    for (const Record& record : history.records) {
      const bool forgotten = record.event().has_room_created() && history.state.closed();
      if (record.request_id().empty() || forgotten) continue;
      if (!stored.insert(record.request_id()).second) {
        FailCheck("Request {} counted twice.", record.request_id());
      }
    }
  }
  for (const Call& call : calls_) {
    const std::string& id = call.request.request_id();
    if (call.answer && !IsStored(call)) FailCheck("Request {} was acknowledged and then lost.", id);
    if (!call.answer && !call.cut_off && stored.contains(id)) {
      FailCheck("Request {} was refused, and yet it is in the journal.", id);
    }
  }
}

void RequestChecker::CheckAllAnswered() const {
  for (const Call& call : calls_) {
    if (call.unanswered > 0) FailCheck("Request {} was never answered.", call.request.request_id());
  }
}

bool RequestChecker::IsStored(const Call& call) const {
  const Records& records = journal_.Of(call.request.room()).records;
  const std::int64_t revision = call.answer->revision();
  return revision >= 1 && revision <= std::ssize(records) &&
         records[revision - 1].request_id() == call.request.request_id();
}

}  // namespace parlour::sim
