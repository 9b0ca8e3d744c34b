#include "server/health/health_check.h"

#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/codegen/proto_utils.h>
#include <grpcpp/security/tls_credentials_options.h>

#include <chrono>
#include <future>

#include "grpc/health/v1/health.pb.h"

namespace parlour {
namespace {

using grpc::health::v1::HealthCheckRequest;
using grpc::health::v1::HealthCheckResponse;

// The certificate is not checked: it names the address that players type, not loopback, and the
// question holds no secret.
std::shared_ptr<grpc::ChannelCredentials> TrustingTls() {
  grpc::experimental::TlsChannelCredentialsOptions tls;
  tls.set_verify_server_certs(false);
  tls.set_check_call_host(false);
  tls.set_certificate_verifier(std::make_shared<grpc::experimental::NoOpCertificateVerifier>());
  return grpc::experimental::TlsCredentials(tls);
}

}  // namespace

Result<Ok, std::string> AskHealth(const std::string& address, bool tls) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  grpc::TemplatedGenericStub<HealthCheckRequest, HealthCheckResponse> stub(
      grpc::CreateCustomChannel("dns:///" + address,
                                tls ? TrustingTls() : grpc::InsecureChannelCredentials(),
                                arguments));
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + std::chrono::seconds(3));
  const HealthCheckRequest request;
  HealthCheckResponse response;
  const auto outcome = std::make_shared<std::promise<grpc::Status>>();
  auto answered = outcome->get_future();
  stub.UnaryCall(&context, "/grpc.health.v1.Health/Check", {}, &request, &response,
                 [outcome](const grpc::Status& status) { outcome->set_value(status); });
  if (const grpc::Status status = answered.get(); !status.ok()) {
    return fmt::format("No server answers at {}: {}", address, status.error_message());
  }
  if (response.status() == HealthCheckResponse::SERVING) return Ok{};
  return fmt::format("The server at {} is {}.", address,
                     HealthCheckResponse::ServingStatus_Name(response.status()));
}

}  // namespace parlour
