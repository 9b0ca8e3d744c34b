// Every reason for which Parlour refuses something. The names are part of the public API.
#pragma once

#include <cstdint>
#include <string_view>

namespace parlour {

// The canonical gRPC status codes that refusals use, with gRPC's numbers.
enum class StatusCode : std::uint8_t {
  kInvalidArgument = 3,
  kNotFound = 5,
  kAlreadyExists = 6,
  kPermissionDenied = 7,
  kResourceExhausted = 8,
  kFailedPrecondition = 9,
  kUnavailable = 14,
  kUnauthenticated = 16,
};

struct Reason {
  std::string_view name;
  StatusCode status;

  bool operator==(const Reason&) const = default;
};

namespace reason {

using enum StatusCode;

// The call needs a token, and has none or one that this server does not know.
inline constexpr Reason kBadToken{"BAD_TOKEN", kUnauthenticated};
// The server's owner has banned the token's player.
inline constexpr Reason kBanned{"BANNED", kPermissionDenied};
// The call needs the contents of admin.token as its token.
inline constexpr Reason kNotAdmin{"NOT_ADMIN", kPermissionDenied};
// The request to forget a player is stored, but the database could not be rewritten yet.
inline constexpr Reason kErasurePending{"ERASURE_PENDING", kFailedPrecondition};
// Several players have that name. Give an id.
inline constexpr Reason kAmbiguousName{"AMBIGUOUS_NAME", kFailedPrecondition};
// The server has a password, and the request gave none or the wrong one.
inline constexpr Reason kBadServerPassword{"BAD_SERVER_PASSWORD", kUnauthenticated};
// The code, key, invitation or ticket is wrong, has been used or replaced, or has expired.
inline constexpr Reason kBadCode{"BAD_CODE", kUnauthenticated};
// The name is empty or too long, or is one that the server uses, such as a bot's.
inline constexpr Reason kBadName{"BAD_NAME", kInvalidArgument};
// The server's owner chose the player's name, so they cannot change it.
inline constexpr Reason kNameFixed{"NAME_FIXED", kPermissionDenied};
// A room option is out of range or does not go with another.
inline constexpr Reason kBadConfig{"BAD_CONFIG", kInvalidArgument};
// A field of the request is missing or out of range.
inline constexpr Reason kBadRequest{"BAD_REQUEST", kInvalidArgument};
// The player has already used this request id for a different request.
inline constexpr Reason kRequestIdReused{"REQUEST_ID_REUSED", kInvalidArgument};
// An HTTP request's Host is not one of the server's names, or its Origin is another site.
inline constexpr Reason kBadOrigin{"BAD_ORIGIN", kPermissionDenied};
// The server could not use its storage, so nothing was changed. Try again.
inline constexpr Reason kStorageFailed{"STORAGE_FAILED", kUnavailable};
// The server is stopping. Try again when it is back.
inline constexpr Reason kServerStopping{"SERVER_STOPPING", kUnavailable};
// The server has reached its limit on connections. Try again later.
inline constexpr Reason kServerFull{"SERVER_FULL", kUnavailable};
// Too many calls, chat lines, new players, or wrong codes, passwords and tokens. Wait a moment.
inline constexpr Reason kRateLimited{"RATE_LIMITED", kResourceExhausted};
// The player has reached the limit on open streams.
inline constexpr Reason kTooManyStreams{"TOO_MANY_STREAMS", kResourceExhausted};
// The server, or the player, has reached the limit on live rooms.
inline constexpr Reason kTooManyRooms{"TOO_MANY_ROOMS", kResourceExhausted};

// No room has this id or code.
inline constexpr Reason kRoomNotFound{"ROOM_NOT_FOUND", kNotFound};
// The room has closed. Its history can still be read.
inline constexpr Reason kRoomClosed{"ROOM_CLOSED", kFailedPrecondition};
// The room's stored records are damaged, and the server has set it aside.
inline constexpr Reason kRoomDamaged{"ROOM_DAMAGED", kFailedPrecondition};
// The room has a password, and the request gave none or the wrong one.
inline constexpr Reason kBadRoomPassword{"BAD_ROOM_PASSWORD", kPermissionDenied};
// The room is private, and the caller has not joined it.
inline constexpr Reason kRoomPrivate{"ROOM_PRIVATE", kPermissionDenied};
// The host has removed the caller from the room.
inline constexpr Reason kRemoved{"REMOVED", kPermissionDenied};
// Nobody in the room, the group or the server has this id or name.
inline constexpr Reason kPlayerNotFound{"PLAYER_NOT_FOUND", kNotFound};
// There are too few free seats, or every place for a spectator is taken.
inline constexpr Reason kRoomFull{"ROOM_FULL", kResourceExhausted};
// The host has closed the room to newcomers.
inline constexpr Reason kClosedToNewcomers{"CLOSED_TO_NEWCOMERS", kPermissionDenied};
// The host lets newcomers in one by one, and has been asked. Join again in a moment.
inline constexpr Reason kWaitingForHost{"WAITING_FOR_HOST", kFailedPrecondition};
// The room or the tournament is only for the members and organisers of its group.
inline constexpr Reason kNotAMember{"NOT_A_MEMBER", kPermissionDenied};
// No group has this id, or the caller neither runs it nor belongs to it.
inline constexpr Reason kGroupNotFound{"GROUP_NOT_FOUND", kNotFound};
// No set has this id, or the caller neither made it nor runs a group with its maker.
inline constexpr Reason kSetNotFound{"SET_NOT_FOUND", kNotFound};
// No assignment has this id, or it is not the caller's to see.
inline constexpr Reason kAssignmentNotFound{"ASSIGNMENT_NOT_FOUND", kNotFound};
// No tournament has this code.
inline constexpr Reason kTournamentNotFound{"TOURNAMENT_NOT_FOUND", kNotFound};
// The tournament has started, has not yet, or is past the point at which this can be done.
inline constexpr Reason kTournamentPhase{"TOURNAMENT_PHASE", kFailedPrecondition};
// The server made this room for certain players.
inline constexpr Reason kSeatsReserved{"SEATS_RESERVED", kPermissionDenied};
// Only the organiser may do this.
inline constexpr Reason kNotOrganiser{"NOT_ORGANISER", kPermissionDenied};
// The caller is the only organiser of a group. They must first delete it, or pass it on.
inline constexpr Reason kStillOrganiser{"STILL_ORGANISER", kFailedPrecondition};
// The host has switched chat off for now, or has muted the caller.
inline constexpr Reason kChatClosed{"CHAT_CLOSED", kFailedPrecondition};
// Somebody else in the room, the group or a tournament has this name, or one that looks like it.
inline constexpr Reason kNameTaken{"NAME_TAKEN", kAlreadyExists};
// The caller has no seat in the room.
inline constexpr Reason kNotSeated{"NOT_SEATED", kPermissionDenied};
// Only the room's host may do this.
inline constexpr Reason kNotHost{"NOT_HOST", kPermissionDenied};
// A match needs somebody in a seat.
inline constexpr Reason kNobodySeated{"NOBODY_SEATED", kFailedPrecondition};
// The round is not waiting for anybody who is away.
inline constexpr Reason kNotAway{"NOT_AWAY", kFailedPrecondition};
// The host has paused the match.
inline constexpr Reason kMatchPaused{"MATCH_PAUSED", kFailedPrecondition};
// This can be done only between matches.
inline constexpr Reason kMatchInPlay{"MATCH_IN_PLAY", kFailedPrecondition};
// The assignment takes no more work.
inline constexpr Reason kAssignmentClosed{"ASSIGNMENT_CLOSED", kFailedPrecondition};
// Somebody else has changed the set since the caller read it.
inline constexpr Reason kChangedMeanwhile{"CHANGED_MEANWHILE", kFailedPrecondition};
// No match is being played.
inline constexpr Reason kNoMatch{"NO_MATCH", kFailedPrecondition};
// The round that the call was meant for is over, or has not begun.
inline constexpr Reason kRoundOver{"ROUND_OVER", kFailedPrecondition};

// The move is for a different game, or mode of the game, than the room is playing.
inline constexpr Reason kWrongGame{"WRONG_GAME", kInvalidArgument};
// The move belongs to another role, or the player joined after the round began.
inline constexpr Reason kWrongRole{"WRONG_ROLE", kFailedPrecondition};
// The move belongs to an earlier or later part of the round.
inline constexpr Reason kWrongPhase{"WRONG_PHASE", kFailedPrecondition};
// It is another player's turn.
inline constexpr Reason kNotYourTurn{"NOT_YOUR_TURN", kFailedPrecondition};
// The player has already finished, given up or used their one guess.
inline constexpr Reason kAlreadyDone{"ALREADY_DONE", kFailedPrecondition};

// The guess is already on the player's board, and the move has `refuse_repeat`.
inline constexpr Reason kAlreadyTried{"ALREADY_TRIED", kFailedPrecondition};
// The room has no hints, or the player has had all of theirs.
inline constexpr Reason kNoHint{"NO_HINT", kFailedPrecondition};
// The combination has too few or too many digits.
inline constexpr Reason kWrongLength{"WRONG_LENGTH", kInvalidArgument};
// A digit is not one of the lock's symbols.
inline constexpr Reason kDigitOutOfRange{"DIGIT_OUT_OF_RANGE", kInvalidArgument};
// A digit appears twice in a combination whose digits must be distinct.
inline constexpr Reason kRepeatedDigit{"REPEATED_DIGIT", kInvalidArgument};
// The room allows the keypad only, not whole attempts.
inline constexpr Reason kKeypadOnly{"KEYPAD_ONLY", kFailedPrecondition};
// The keypad holds as many digits as it can. Clear it.
inline constexpr Reason kKeypadFull{"KEYPAD_FULL", kFailedPrecondition};
// The attempts have run out, and the keypad is frozen until more are allowed.
inline constexpr Reason kKeypadFrozen{"KEYPAD_FROZEN", kFailedPrecondition};
// No keypad is waiting for the caller to allow more attempts.
inline constexpr Reason kNobodyWaiting{"NOBODY_WAITING", kFailedPrecondition};
// The practice room holds as many locks as it can.
inline constexpr Reason kTooManyLocks{"TOO_MANY_LOCKS", kResourceExhausted};
// The server's operator has not set up this way of sending messages.
inline constexpr Reason kAlertsOff{"ALERTS_OFF", kFailedPrecondition};
// The phone number or topic is malformed, or the operator does not allow its prefix.
inline constexpr Reason kBadDestination{"BAD_DESTINATION", kInvalidArgument};
// The round has no lock of this number.
inline constexpr Reason kLockNotFound{"LOCK_NOT_FOUND", kNotFound};

// The number is outside the room's range.
inline constexpr Reason kNumberOutOfRange{"NUMBER_OUT_OF_RANGE", kInvalidArgument};

// The text cannot be read as an answer. Powers, decimals and a leading minus are not allowed.
inline constexpr Reason kSyntax{"SYNTAX", kInvalidArgument};
// The answer can be read in two ways, as `6/2(1+2)` can.
inline constexpr Reason kAmbiguous{"AMBIGUOUS", kInvalidArgument};
// The answer uses a number that was not dealt, or uses one too often.
inline constexpr Reason kTileNotAvailable{"TILE_NOT_AVAILABLE", kInvalidArgument};
// A division leaves a remainder.
inline constexpr Reason kInexactDivision{"INEXACT_DIVISION", kInvalidArgument};
// The answer divides by zero.
inline constexpr Reason kDivisionByZero{"DIVISION_BY_ZERO", kInvalidArgument};
// Under the `tv` rules, a step makes zero or less.
inline constexpr Reason kNotPositive{"NOT_POSITIVE", kInvalidArgument};
// A step uses an operator that the room or its level leaves out.
inline constexpr Reason kOperatorNotAllowed{"OPERATOR_NOT_ALLOWED", kInvalidArgument};
// In a room with `give_results`, a step comes without its result.
inline constexpr Reason kResultMissing{"RESULT_MISSING", kInvalidArgument};
// The working does not make the result that it claims.
inline constexpr Reason kWrongArithmetic{"WRONG_ARITHMETIC", kInvalidArgument};
// A text, a request id or a batch is longer, or brackets are deeper, than the limit.
inline constexpr Reason kTooLong{"TOO_LONG", kInvalidArgument};

}  // namespace reason
}  // namespace parlour
