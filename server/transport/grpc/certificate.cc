#include "server/transport/grpc/certificate.h"

namespace parlour::rpc {

ReloadableCertificate::ReloadableCertificate(const std::string& certificate,
                                             const std::string& key) {
  Set(certificate, key);
  const std::string path = file_.path().string();
  provider_ = std::make_shared<grpc::experimental::FileWatcherCertificateProvider>(
      path, path, /*refresh_interval_sec=*/1);
}

// One file holds both, so that gRPC never reads a key with the wrong certificate.
void ReloadableCertificate::Set(const std::string& certificate, const std::string& key) const {
  file_.Write(key + '\n' + certificate);
}

std::shared_ptr<grpc::ServerCredentials> ReloadableCertificate::Credentials() const {
  grpc::experimental::TlsServerCredentialsOptions options(provider_);
  options.watch_identity_key_cert_pairs();
  return grpc::experimental::TlsServerCredentials(options);
}

}  // namespace parlour::rpc
