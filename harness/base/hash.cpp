#include "harness/base/hash.hpp"

#include <sha2.h>

#include <array>
#include <cstdint>

namespace banrye {

std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                    digest.data());
}

}  // namespace banrye
