#include "server/transport/grpc/health_check.h"

#include <grpcpp/grpcpp.h>
#include <grpcpp/security/tls_credentials_options.h>

#include <chrono>

#include "grpc/health/v1/health.grpc.pb.h"

namespace parlour {
namespace {

using grpc::health::v1::HealthCheckResponse;

// The certificate is not checked: it names the address that players type, not loopback, and the
// request holds no secret.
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
  const auto stub = grpc::health::v1::Health::NewStub(grpc::CreateCustomChannel(
      "dns:///" + address, tls ? TrustingTls() : grpc::InsecureChannelCredentials(), arguments));
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + std::chrono::seconds(3));
  HealthCheckResponse response;
  if (const grpc::Status status = stub->Check(&context, {}, &response); !status.ok()) {
    return fmt::format("No server answers at {}: {}", address, status.error_message());
  }
  if (response.status() == HealthCheckResponse::SERVING) return Ok{};
  return fmt::format("The server at {} is {}.", address,
                     HealthCheckResponse::ServingStatus_Name(response.status()));
}

}  // namespace parlour
