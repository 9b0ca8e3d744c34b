// The calls that read ratings, finished matches and mark sheets.
#pragma once

#include "server/service/rooms/room_finder.h"

namespace parlour {

class ResultsService {
 public:
  explicit ResultsService(const ServiceContext& context) : context_(context), finder_(context) {}

  Result<v1::ListRatingsResponse> ListRatings(const Caller& caller,
                                              const v1::ListRatingsRequest& request);
  Result<v1::ListMatchesResponse> ListMatches(const Caller& caller,
                                              const v1::ListMatchesRequest& request);
  Result<v1::GetMarkSheetResponse> GetMarkSheet(const Caller& caller,
                                                const v1::GetMarkSheetRequest& request);

 private:
  // The marks of the room's match with this number, or of its latest if the number is 0. It sets
  // `number` to the match that it found.
  Result<MarkPage> MarksOfRoom(const Caller& caller, LiveRoom& room, int& number,
                               std::int64_t after, int limit) const;
  // The matches in play that belong in the caller's list of hosted ones.
  std::vector<v1::Match> HostedInPlay(const Caller& caller) const;

  ServiceContext context_;
  RoomFinder finder_;
};

}  // namespace parlour
