#include "server/room/erasure.h"

#include <algorithm>
#include <ranges>

#include "common/text/words.h"
#include "server/games/names.h"
#include "server/room/naming.h"
#include "server/room/state.h"

namespace parlour::room {

Erasure::Erasure(v1::Player player, bool forget)
    : player_(std::move(player)), alias_(AliasOf(player_.id())), forget_(forget) {}

void Erasure::AddOldName(const std::string& name) {
  if (name != player_.name() && IsReplaced(name)) old_names_.insert(name);
}

// An alias stays when a player is renamed, because it keeps a member's name from outsiders.
bool Erasure::IsReplaced(const std::string& name) const {
  return !name.empty() && name != kUnnamed && (forget_ || name != alias_);
}

void Erasure::Study(Record record) {
  if (keep_from_public_ && record.event().has_room_created()) {
    State room;
    room.Apply(record);
    if (room.is_public()) player_.set_name(alias_);
  }
  if (record.event().player().id() != player_.id()) return;
  v1::Event& event = *record.mutable_event();
  AddOldName(event.player().name());
  event.MergeFrom(record.hidden().own());
  AddOldName(event.player().name());
  if (event.alerts_set().has_destination())
    destinations_.insert(event.alerts_set().destination().SerializeAsString());
}

void Erasure::Apply(Record& record) const {
  v1::Event& event = *record.mutable_event();
  const bool own = event.player().id() == player_.id();
  ForEachPlayer(record, [&](v1::Player& player) {
    if (player.id() == player_.id() && IsReplaced(player.name())) player.set_name(player_.name());
  });
  if (own && IsReplaced(record.hidden().own().player().name()))
    record.mutable_hidden()->mutable_own()->mutable_player()->set_name(player_.name());
  if (event.has_chat())
    event.mutable_chat()->set_text(own && forget_ ? "" : WithoutOldNames(event.chat().text()));
  if (event.has_notice()) event.mutable_notice()->set_text(WithoutOldNames(event.notice().text()));
  // The outbox has its own copy of the alert, so the record's copy can go.
  if (record.hidden().has_alert()) record.mutable_hidden()->clear_alert();
  if (!own || !forget_) return;
  record.clear_device();
  if (record.hidden().own().has_alerts_set()) record.mutable_hidden()->clear_own();
}

void Erasure::Apply(v1::Match& match) const {
  RenamePlayers({{player_.id(), {.name = player_.name()}}}, match);
}

bool Erasure::Covers(const store::v1::Alert& alert) const {
  const auto is_named = [&](const std::string& name) { return HasWords(alert.text(), name); };
  return forget_ && (destinations_.contains(alert.destination().SerializeAsString()) ||
                     std::ranges::any_of(old_names_, is_named));
}

std::string Erasure::WithoutOldNames(std::string text) const {
  // In this order, "Ada Byron" is replaced before "Ada".
  for (const std::string& name : std::views::reverse(old_names_))
    text = ReplaceName(text, name, player_.name());
  return text;
}

}  // namespace parlour::room
