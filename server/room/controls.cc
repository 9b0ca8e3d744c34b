#include "server/room/controls.h"

#include <algorithm>

#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/checks.h"
#include "server/room/config.h"
#include "server/room/manage.h"
#include "server/room/starting.h"
#include "server/room/steps.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

constexpr std::size_t kBotIdBytes = 8;

Result<> CheckBotsMaySit(const v1::RoomConfig& config) {
  return FindGame(config.game_case())->check_bots_may_sit(config);
}

// The name includes "bot", so that a bot is recognisable in plain text.
std::string BotName(v1::BotLevel level, int number) {
  std::string name = "Normal bot";
  if (level != v1::BOT_LEVEL_NORMAL) name = level == v1::BOT_LEVEL_EASY ? "Easy bot" : "Hard bot";
  return number == 1 ? name : fmt::format("{} {}", name, number);
}

Result<Record> ConfigChange(const State& state, const v1::Player& host,
                            const v1::UpdateRoomRequest& request) {
  if (state.in_match()) {
    return Refuse(reason::kMatchInPlay, "Options change between matches. End this one first.");
  }
  const auto options = UpdatedOptions({state.asked, state.config}, request);
  PARLOUR_TRY(options);
  const v1::RoomConfig* config = &options->resolved;
  if (config->has_hidden()) PARLOUR_TRY(CheckMayDeal(state, host));
  if (config->seats() < std::ssize(state.seats)) {
    return Refuse(reason::kBadConfig, "There are {seated} seated, so the room needs as many seats.",
                  "seated"_a = Amount(std::ssize(state.seats), "player"),
                  "detail"_a = "too_few_seats");
  }
  if (std::ranges::any_of(state.seats, IsBot, &Seat::player)) PARLOUR_TRY(CheckBotsMaySit(*config));
  Record record = RecordBy(host);
  auto& shown = *record.mutable_event()->mutable_config_changed()->mutable_config();
  shown = *config;
  *record.mutable_asked() = options->asked;
  HideSecretOptions(shown, record);
  return record;
}

}  // namespace

Result<Decision> AddBots(const State& state, const v1::Player& player,
                         const v1::AddBotsRequest& request, Random& random) {
  PARLOUR_TRY(CheckHost(state, player, "add a bot"));
  PARLOUR_TRY(CheckBotsMaySit(state.config));
  if (!v1::BotLevel_IsValid(request.level())) {
    return Refuse(reason::kBadRequest, "A bot's level is easy, normal or hard.");
  }
  const int count = request.has_count() ? request.count() : 1;
  if (count < 1)
    return Refuse(reason::kBadRequest, "Add 1 bot or more, not {count}.", "count"_a = count);
  if (const auto free = state.config.seats() - std::ssize(state.seats); count > free) {
    return Refuse(reason::kRoomFull, "Room {room} has {free}, too few for {count}.",
                  "room"_a = state.code, "free"_a = Amount(free, "free seat"),
                  "count"_a = Amount(count, "bot"));
  }
  v1::Player bot;
  bot.set_bot_level(request.level() == v1::BOT_LEVEL_UNSPECIFIED ? v1::BOT_LEVEL_NORMAL
                                                                 : request.level());
  Decision decision;
  for (int number = 1; std::ssize(decision.records) < count; ++number) {
    bot.set_name(BotName(bot.bot_level(), number));
    if (state.MemberCalled(bot.name()) != nullptr) continue;
    bot.set_id(ToHex(random.Bytes(kBotIdBytes)));
    decision.records.emplace_back(RecordBy(bot)).mutable_event()->mutable_joined();
  }
  return decision;
}

Result<Decision> Update(const State& state, const v1::Player& player,
                        const v1::UpdateRoomRequest& request, Random& random) {
  PARLOUR_TRY(CheckHost(state, player, "change the room"));
  auto policy = ChangePolicy(state, player, request.policy());
  PARLOUR_TRY(policy);
  Decision decision{.records = *std::move(policy)};
  if (request.shuffle_teams()) {
    if (state.in_match())
      return Refuse(reason::kMatchInPlay, "Teams are dealt between matches. End this one first.");
    if (state.config.teams() == 0)
      return Refuse(reason::kBadRequest, "This room has no teams. Set the option teams first.");
    std::ranges::move(ShuffleTeams(state, random), std::back_inserter(decision.records));
  }
  if (request.has_config() || request.has_preset() || !request.changed_fields().empty()) {
    auto change = ConfigChange(state, player, request);
    PARLOUR_TRY(change);
    decision.records.push_back(*std::move(change));
  }
  if (request.has_closed_to_newcomers() &&
      request.closed_to_newcomers() != state.door.closed_to_newcomers) {
    auto& event = *decision.records.emplace_back(RecordBy(player)).mutable_event();
    event.mutable_door_changed()->set_closed_to_newcomers(request.closed_to_newcomers());
  }
  return decision;
}

Result<Decision> StartMatch(const State& state, const v1::Player& player,
                            const v1::StartMatchRequest& request) {
  PARLOUR_TRY(CheckHost(state, player, "start a match"));
  if (state.in_match()) return Refuse(reason::kMatchInPlay, "A match is already being played.");
  PARLOUR_TRY(CheckMayDeal(state, player));
  PARLOUR_TRY(CheckSameLobby(state, player, request));
  if (state.seats.empty()) {
    return Refuse(reason::kNobodySeated, "Nobody has a seat yet. Wait for players, or add bots.");
  }
  return Decision{.records = Only(NextMatch(state, player))};
}

Result<Decision> PauseMatch(const State& state, const v1::Player& player,
                            const v1::PauseMatchRequest& request) {
  PARLOUR_TRY(CheckHost(state, player, "pause the match"));
  PARLOUR_TRY(CheckSameMatch(state, request));
  PARLOUR_TRY(CheckMatchInPlay(state));
  if (state.pause.at) return Decision();
  Record record = RecordBy(player);
  record.mutable_event()->mutable_paused();
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> ResumeMatch(const State& state, const v1::Player& player,
                             const v1::ResumeMatchRequest& request) {
  PARLOUR_TRY(CheckHost(state, player, "resume the match"));
  PARLOUR_TRY(CheckMatchInPlay(state));
  if (!state.pause.at) return Decision();
  if (Predates(request, state.changed_at.pause))
    return Refuse(reason::kMatchPaused, "The match has been paused again since you looked.");
  Record record = RecordBy(player);
  record.mutable_event()->mutable_resumed();
  return Decision{.records = Only(std::move(record))};
}

Result<Decision> EndMatch(const State& state, const v1::Player& player,
                          const v1::EndMatchRequest& request) {
  PARLOUR_TRY(CheckHost(state, player, "end the match"));
  PARLOUR_TRY(CheckSameMatch(state, request));
  PARLOUR_TRY(CheckMatchInPlay(state));
  return Decision{.records = EndMatchEarly(state, player)};
}

Result<Decision> EndRound(const State& state, const v1::Player& player,
                          const v1::EndRoundRequest& request) {
  PARLOUR_TRY(CheckHost(state, player, "end a round"));
  PARLOUR_TRY(CheckNamedRound(state, request));
  PARLOUR_TRY(CheckSameRound(state, request));
  PARLOUR_TRY(CheckMatchInPlay(state));
  PARLOUR_TRY(CheckNotPaused(state));
  PARLOUR_TRY(CheckMayDeal(state, player));
  if (!state.in_round()) return Decision{.records = Only(NextRound(state))};
  Record record = EndRoundEarly(state);
  *record.mutable_event()->mutable_player() = player;
  return Decision{.records = Only(std::move(record))};
}

}  // namespace parlour::room
