#include "server/store/record_cipher.h"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "common/crypto/digest.h"
#include "common/crypto/random.h"
#include "server/store/files.h"
#include "server/store/sqlite.h"

namespace parlour::store {
namespace {

constexpr std::size_t kKeyBytes = crypto_aead_xchacha20poly1305_ietf_KEYBYTES;
constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

// Padding stops the ciphertext's length from revealing whether a secret number is small or large.
constexpr std::size_t kPadTo = 64;

const unsigned char* In(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
unsigned char* Out(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

// Asking the system for each nonce would add a system call to every move.
void CopyNonce(char* nonce) {
  thread_local std::array<char, 128 * kNonceBytes> batch;
  thread_local std::size_t left = 0;
  if (left == 0) randombytes_buf(batch.data(), left = batch.size());
  left -= kNonceBytes;
  std::copy_n(batch.data() + left, kNonceBytes, nonce);
}

}  // namespace

RecordCipher::RecordCipher(const std::filesystem::path& key_file) {
  Random random = Random::FromEntropy();
  if (!std::filesystem::exists(key_file))
    WritePrivateFile(key_file, ToHex(random.Bytes(kKeyBytes)) + "\n");
  std::ifstream file(key_file);
  if (!file) throw StoreError(fmt::format("its key file {} cannot be read", key_file.string()));
  std::string hex;
  file >> hex;
  key_ = FromHex(hex).value_or("");
  if (key_.size() != kKeyBytes) {
    throw StoreError(
        fmt::format("its key file {} does not hold 64 hexadecimal digits. Restore it. If it is "
                    "lost, delete it and start once with --start-without-key",
                    key_file.string()));
  }
}

std::string RecordCipher::Seal(std::string plain, std::string_view context) const {
  plain += '\x80';
  plain.resize((plain.size() + kPadTo - 1) / kPadTo * kPadTo, '\0');
  std::string sealed(kNonceBytes + plain.size() + kTagBytes, '\0');
  CopyNonce(sealed.data());
  crypto_aead_xchacha20poly1305_ietf_encrypt(Out(sealed) + kNonceBytes, nullptr, In(plain),
                                             plain.size(), In(context), context.size(), nullptr,
                                             In(sealed), In(key_));
  return sealed;
}

std::string RecordCipher::Digest(std::string_view code) const {
  std::string digest(crypto_generichash_BYTES_MIN, '\0');
  crypto_generichash(Out(digest), digest.size(), In(code), code.size(), In(key_), key_.size());
  return digest;
}

bool RecordCipher::Open(std::string_view sealed, std::string_view context,
                        std::string& plain) const {
  if (sealed.size() <= kNonceBytes + kTagBytes) return false;
  plain.resize(sealed.size() - kNonceBytes - kTagBytes);
  if (crypto_aead_xchacha20poly1305_ietf_decrypt(
          Out(plain), nullptr, nullptr, In(sealed) + kNonceBytes, sealed.size() - kNonceBytes,
          In(context), context.size(), In(sealed), In(key_)) != 0) {
    return false;
  }
  plain.resize(plain.find_last_not_of('\0'));
  return true;
}

}  // namespace parlour::store
