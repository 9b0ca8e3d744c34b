#include "server/room/causes.h"

namespace parlour::room {

std::string_view SentenceFor(v1::VoidReason reason) {
  switch (reason) {
    case v1::VOID_REASON_NOT_DEALT:
      return "It ended before the numbers were dealt.";
    case v1::VOID_REASON_LOCK_NOT_SET:
      return "It ended before the cracking began.";
    case v1::VOID_REASON_NUMBER_NOT_CHOSEN:
      return "It ended before the number was chosen.";
    case v1::VOID_REASON_LISTS_NOT_ANSWERED:
      return "It ended before every list was answered.";
    case v1::VOID_REASON_THINKER_DID_NOT_ANSWER:
      return "The thinker did not answer the list.";
    case v1::VOID_REASON_NO_NUMBER_FITS:
      return "No number in the range fits those answers.";
    case v1::VOID_REASON_KEY_LOST:
      return "The server has lost the key that decrypts this round's secrets.";
    default:
      return "";
  }
}

std::string_view SentenceFor(v1::CloseReason reason) {
  switch (reason) {
    case v1::CLOSE_REASON_EVERYONE_LEFT:
      return "Everyone has left.";
    case v1::CLOSE_REASON_IDLE:
      return "Nobody was using it.";
    case v1::CLOSE_REASON_MATCH_OVER:
      return "The match is over.";
    case v1::CLOSE_REASON_PLAYER_LEFT:
      return "A player left before the match began.";
    case v1::CLOSE_REASON_WALKOVER:
      return "A player did not come in time, and loses by walkover.";
    case v1::CLOSE_REASON_DECIDED_WITHOUT_PLAY:
      return "The match has been decided without play.";
    case v1::CLOSE_REASON_RESULT_SET:
      return "The organiser has set the result of this match.";
    case v1::CLOSE_REASON_PLAYER_WITHDRAWN:
      return "A player has been withdrawn from the tournament, and forfeits the match.";
    case v1::CLOSE_REASON_TOURNAMENT_ENDED:
      return "The organiser has ended the tournament.";
    case v1::CLOSE_REASON_GROUP_DELETED:
      return "Its group has been deleted.";
    case v1::CLOSE_REASON_ASSIGNMENT_ENDED:
      return "An organiser has ended its assignment.";
    case v1::CLOSE_REASON_BY_OWNER:
      return "The server's owner closed it.";
    default:
      return "";
  }
}

}  // namespace parlour::room
