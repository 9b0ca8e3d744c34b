#include "server/transport/grpc/certificate.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <system_error>

namespace parlour::rpc {
namespace {

int FileInMemory(const std::string& bytes) {
  const int descriptor = memfd_create("certificate", MFD_CLOEXEC);
  if (descriptor >= 0 && write(descriptor, bytes.data(), bytes.size()) == std::ssize(bytes))
    return descriptor;
  const int cause = errno;
  if (descriptor >= 0) close(descriptor);
  throw std::system_error(cause, std::generic_category(), "Cannot hold the certificate");
}

}  // namespace

// One file holds both, so that gRPC never reads a key with the wrong certificate.
ReloadableCertificate::ReloadableCertificate(const std::string& certificate, const std::string& key)
    : descriptor_(FileInMemory(key + '\n' + certificate)) {
  const std::string path = "/proc/self/fd/" + std::to_string(descriptor_);
  provider_ = std::make_shared<grpc::experimental::FileWatcherCertificateProvider>(
      path, path, /*refresh_interval_sec=*/1);
}

ReloadableCertificate::~ReloadableCertificate() {
  provider_.reset();
  close(descriptor_);
}

void ReloadableCertificate::Set(const std::string& certificate, const std::string& key) const {
  const int replacement = FileInMemory(key + '\n' + certificate);
  dup3(replacement, descriptor_, O_CLOEXEC);
  close(replacement);
}

std::shared_ptr<grpc::ServerCredentials> ReloadableCertificate::Credentials() const {
  grpc::experimental::TlsServerCredentialsOptions options(provider_);
  options.watch_identity_key_cert_pairs();
  return grpc::experimental::TlsServerCredentials(options);
}

}  // namespace parlour::rpc
