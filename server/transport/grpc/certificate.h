// A TLS certificate that can be replaced while gRPC serves.
#pragma once

#include <grpcpp/security/server_credentials.h>

#include <memory>
#include <string>

#include "common/platform/files.h"

namespace parlour::rpc {

// gRPC reloads certificates only by watching files, and would pick up one that is half written or
// wrong. So it is given a file of its own, which holds only what has been checked.
class ReloadableCertificate {
 public:
  // Both are PEM text. This and Set throw std::system_error.
  ReloadableCertificate(const std::string& certificate, const std::string& key);

  // It takes effect within a second.
  void Set(const std::string& certificate, const std::string& key) const;
  std::shared_ptr<grpc::ServerCredentials> Credentials() const;

 private:
  platform::ScratchFile file_;
  std::shared_ptr<grpc::experimental::CertificateProviderInterface> provider_;
};

}  // namespace parlour::rpc
