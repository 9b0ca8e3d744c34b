#include "tests/support/service/random_play.h"

namespace parlour::test {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

std::string RandomSum(const v1::Room& view, Random& random) {
  const auto& tiles = view.countdown().tiles();
  if (tiles.empty() || random.Below(8) == 0) return "";
  const auto tile = [&] { return std::to_string(tiles[random.Between(0, tiles.size() - 1)]); };
  std::string sum = tile();
  for (int more = random.Between(0, 2); more > 0; --more) {
    sum += random.Pick(std::string_view("+-**/"));
    sum += tile();
  }
  return sum;
}

void Fill(Message& message, const v1::Room& view, Random& random);

void FillField(Message& message, const FieldDescriptor* field, const v1::Room& view,
               Random& random) {
  const auto& fields = *message.GetReflection();
  const int count = random.Below(10) == 0 ? random.Between(0, 3) : 2;
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      if (!field->is_repeated()) fields.SetInt32(&message, field, random.Between(-1, 5));
      for (int added = 0; field->is_repeated() && added < count; ++added) {
        fields.AddInt32(&message, field, random.Between(0, random.Below(10) == 0 ? 3 : 2));
      }
      break;
    case FieldDescriptor::CPPTYPE_BOOL:
      fields.SetBool(&message, field, random.Below(2) == 0);
      break;
    case FieldDescriptor::CPPTYPE_STRING:
      fields.SetString(&message, field, RandomSum(view, random));
      break;
    case FieldDescriptor::CPPTYPE_MESSAGE:
      if (!field->is_repeated()) Fill(*fields.MutableMessage(&message, field), view, random);
      for (int added = 0; field->is_repeated() && added < count; ++added) {
        Fill(*fields.AddMessage(&message, field), view, random);
      }
      break;
    default:
      break;
  }
}

// Moves that end a player's round or turn it back are rare, or little would happen in a round.
const FieldDescriptor* PickAction(const google::protobuf::OneofDescriptor& actions,
                                  Random& random) {
  while (true) {
    const auto* field = actions.field(random.Between(0, actions.field_count() - 1));
    const bool rare =
        field->name() == "pass_turn" || field->name() == "give_up" || field->name() == "undo";
    if (!rare || random.Below(12) == 0) return field;
  }
}

void Fill(Message& message, const v1::Room& view, Random& random) {
  const auto& type = *message.GetDescriptor();
  for (int index = 0; index < type.field_count(); ++index) {
    const auto* field = type.field(index);
    if (field->real_containing_oneof() != nullptr) continue;
    if (!field->has_presence() || random.Below(4) == 0) FillField(message, field, view, random);
  }
  if (type.real_oneof_decl_count() > 0) {
    FillField(message, PickAction(*type.oneof_decl(0), random), view, random);
  }
}

}  // namespace

const std::vector<std::string>& SmallConfigs() {
  static const std::vector<std::string> kConfigs{
      "lock { digits: 2 symbols: 3 attempt_limit: 3 }",
      "lock { digits: 2 symbols: 3 clues: LOCK_CLUES_NONE house: true }",
      "lock { digits: 2 symbols: 3 mode: LOCK_MODE_DUEL distinct: true }",
      "lock { digits: 2 symbols: 3 mode: LOCK_MODE_TURNS attempt_limit: 2 }",
      "lock { digits: 1 symbols: 3 keypad_only: true }",
      "lock { digits: 2 symbols: 3 practice: true clues: LOCK_CLUES_NONE attempt_limit: 3 }",
      "hints: true teams: 2 lock { digits: 1 symbols: 3 host_sets: true }",
      "hints: true teams: 2 lock { digits: 1 symbols: 3 house: true }",
      "lock { digits: 2 symbols: 3 clues: LOCK_CLUES_EACH_DIGIT }",
      "number { max: 5 }",
      "number { max: 5 mode: NUMBER_MODE_HIGHER_LOWER house: true speed_bonus: true }",
      "hints: true countdown { level: 1 format: COUNTDOWN_FORMAT_EVERYONE give_results: true }",
      "number { max: 3 lies: 1 }",
      "number { max: 5 mode: NUMBER_MODE_HIGHER_LOWER }",
      "countdown {}",
      "hints: true countdown { format: COUNTDOWN_FORMAT_EVERYONE }",
      "countdown { rules: COUNTDOWN_RULES_TV format: COUNTDOWN_FORMAT_DECLARE }",
  };
  return kConfigs;
}

v1::Room WithoutWhatIsWatched(v1::Room view, std::string_view viewer_name) {
  if (view.has_number() && view.number().thinker().name() == viewer_name)
    view.mutable_number()->clear_watched();
  if (view.has_countdown() && view.host().name() == viewer_name &&
      std::ranges::none_of(
          view.seats(), [&](const v1::Seat& seat) { return seat.player().name() == viewer_name; }))
    view.mutable_countdown()->clear_watched();
  if (!view.has_lock() || (view.lock().own_lock() != 0 && !view.config().lock().practice()))
    return view;
  for (v1::Lock& lock : *view.mutable_lock()->mutable_locks()) {
    if (lock.setter().name() == viewer_name) lock.clear_watched();
  }
  return view;
}

v1::SubmitMoveRequest RandomMove(const v1::Room& view, Random& random) {
  v1::SubmitMoveRequest request;
  request.set_room(view.id());
  FillField(request,
            v1::SubmitMoveRequest::descriptor()->FindFieldByNumber(view.config().game_case()), view,
            random);
  return request;
}

}  // namespace parlour::test
