#include "server/room/erasure.h"

#include <ranges>

#include "common/base/words.h"
#include "server/games/names.h"
#include "server/room/naming.h"

namespace parlour::room {

void Erasure::AddOldName(const std::string& name) {
  if (!name.empty() && name != player_.name() && name != kUnnamed) old_names_.insert(name);
}

void Erasure::Study(Record record) {
  if (record.event().player().id() != player_.id()) return;
  v1::Event& event = *record.mutable_event();
  event.MergeFrom(record.hidden().own());
  AddOldName(event.player().name());
  if (event.alerts_set().has_destination())
    destinations_.insert(event.alerts_set().destination().SerializeAsString());
}

void Erasure::Apply(Record& record) const {
  v1::Event& event = *record.mutable_event();
  const bool own = event.player().id() == player_.id();
  ForEachPlayer(record, [&](v1::Player& player) {
    if (player.id() == player_.id() && !player.name().empty() && player.name() != kUnnamed)
      player.set_name(player_.name());
  });
  if (own && record.hidden().own().has_player())
    record.mutable_hidden()->mutable_own()->mutable_player()->set_name(player_.name());
  if (event.has_chat())
    event.mutable_chat()->set_text(own && forget_ ? "" : WithoutOldNames(event.chat().text()));
  if (event.has_notice()) event.mutable_notice()->set_text(WithoutOldNames(event.notice().text()));
  if (event.has_round_ended()) DropNameFromVoidCause(*event.mutable_round_ended());
  // The outbox has its own copy, so nothing reads this one.
  if (record.hidden().has_alert()) record.mutable_hidden()->clear_alert();
  if (!own || !forget_) return;
  record.clear_device();
  if (record.hidden().own().has_alerts_set()) record.mutable_hidden()->clear_own();
}

void Erasure::Apply(v1::Match& match) const {
  RenamePlayers({{player_.id(), {.name = player_.name()}}}, match);
}

bool Erasure::Covers(const store::v1::Alert& alert) const {
  return forget_ && (destinations_.contains(alert.destination().SerializeAsString()) ||
                     WithoutOldNames(alert.text()) != alert.text());
}

std::string Erasure::WithoutOldNames(std::string text) const {
  // In this order, "Ada Byron" is replaced before "Ada".
  for (const std::string& name : std::views::reverse(old_names_))
    text = ReplaceWords(text, name, player_.name());
  return text;
}

void DropNameFromVoidCause(v1::RoundResult& result) {
  if (result.void_cause().ends_with(" did not answer the list."))
    result.set_void_cause("The thinker did not answer the list.");
}

}  // namespace parlour::room
