// Calls a GameService through the table of calls, as a transport does, but with typed messages.
#pragma once

#include <algorithm>
#include <future>
#include <type_traits>

#include "server/transport/calls.h"

namespace parlour::test {

template <typename Request, typename Response>
void RunApiCall(GameService& service, const Caller& caller, const Request& request,
                Reply<Response> reply) {
  const auto call = std::ranges::find(ApiCalls(), Request::descriptor(),
                                      [](const ApiCall& row) { return row.method->input_type(); });
  call->Run(service, caller, request, [reply = std::move(reply)](const auto& result) {
    reply(result ? Result<Response>(static_cast<const Response&>(**result)) : result.error());
  });
}

// In both of these, the member pointer only selects the types of the request and the response.
template <typename Part, typename Request, typename Response>
void CallWrite(GameService& service,
               void (Part::* /*method*/)(const Caller&, const Request&, Reply<Response>),
               const Caller& caller, const std::type_identity_t<Request>& request,
               std::type_identity_t<Reply<Response>> reply) {
  RunApiCall(service, caller, request, std::move(reply));
}

template <typename Part, typename Request, typename Response>
Result<Response> CallRead(GameService& service,
                          Result<Response> (Part::* /*method*/)(const Caller&, const Request&),
                          const Caller& caller, const std::type_identity_t<Request>& request) {
  const auto answer = std::make_shared<std::promise<Result<Response>>>();
  auto given = answer->get_future();
  RunApiCall<Request, Response>(service, caller, request, [answer](Result<Response> result) {
    answer->set_value(std::move(result));
  });
  return given.get();
}

}  // namespace parlour::test
