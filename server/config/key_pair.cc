#include "server/config/key_pair.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <memory>

namespace parlour::config {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

Owned<BIO> Reading(const std::string& text) {
  return {BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_vfree};
}

int NoPassphrase(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) { return -1; }

}  // namespace

Result<Ok, std::string> CheckKeyPair(const std::string& certificate, const std::string& key) {
  const Owned<SSL_CTX> tls(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  const Owned<BIO> chain = Reading(certificate);
  const Owned<X509> leaf(PEM_read_bio_X509_AUX(chain.get(), nullptr, NoPassphrase, nullptr),
                         X509_free);
  if (!leaf || SSL_CTX_use_certificate(tls.get(), leaf.get()) != 1) {
    return std::string("--tls-cert holds no certificate, or one that is too weak to use.");
  }
  for (int place = 2;; ++place) {
    ERR_clear_error();
    const Owned<X509> issuer(PEM_read_bio_X509(chain.get(), nullptr, NoPassphrase, nullptr),
                             X509_free);
    if (!issuer && ERR_GET_REASON(ERR_peek_last_error()) == PEM_R_NO_START_LINE) break;
    if (!issuer || SSL_CTX_add1_chain_cert(tls.get(), issuer.get()) != 1) {
      return fmt::format(
          "--tls-cert has a chain whose certificate number {} is damaged, or too weak to use.",
          place);
    }
  }
  ERR_clear_error();
  const Owned<EVP_PKEY> secret(
      PEM_read_bio_PrivateKey(Reading(key).get(), nullptr, NoPassphrase, nullptr), EVP_PKEY_free);
  if (!secret || X509_check_private_key(leaf.get(), secret.get()) != 1) {
    return std::string(
        "--tls-key is not the certificate's key. The two must be a matching pair of PEM files, "
        "without a passphrase.");
  }
  return Ok{};
}

}  // namespace parlour::config
