// The calls for playing alone: training, and today's puzzles.
#pragma once

#include "parlour/v1/training_service.pb.h"
#include "server/service/context.h"
#include "server/service/reply.h"

namespace parlour {

class TrainingService {
 public:
  explicit TrainingService(const ServiceContext& context) : context_(context) {}

  void StartTraining(const Caller& caller, const v1::StartTrainingRequest& request,
                     Reply<v1::StartTrainingResponse> reply);
  Result<v1::GetProgressResponse> GetProgress(const Caller& caller,
                                              const v1::GetProgressRequest& request);
  void StartDaily(const Caller& caller, const v1::StartDailyRequest& request,
                  Reply<v1::StartDailyResponse> reply);
  Result<v1::GetDailyResponse> GetDaily(const Caller& caller, const v1::GetDailyRequest& request);

 private:
  // Returns the code of the player's open set that has these options, or an empty string. It
  // closes their other sets.
  Result<std::string> OpenSetLike(const v1::Player& player, v1::RoomConfig config) const;

  ServiceContext context_;
};

}  // namespace parlour
