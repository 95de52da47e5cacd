#include "optimized/puyo/packed_field.hpp"

#include <bit>
#include <cstdint>
#include <cstring>

namespace banrye::puyo::optimized {
namespace {

// A column is read as two words of eight cells, which overlap by four.
static_assert(std::endian::native == std::endian::little);
constexpr int kUpperWordRow = kRows - 8;
constexpr std::uint64_t kLowBitOfEachByte = 0x0101'0101'0101'0101;

// Bit 0 of byte i becomes bit i: the product lines all eight up in its top byte.
constexpr std::uint64_t bytes_to_bits(std::uint64_t bytes) {
  return (bytes & kLowBitOfEachByte) * 0x0102'0408'1020'4080 >> 56;
}

// The inverse: byte i keeps only bit i of its copy, and the sum carries that to its top bit.
constexpr std::uint64_t bits_to_bytes(std::uint8_t bits) {
  const std::uint64_t diagonal = bits * kLowBitOfEachByte & 0x8040'2010'0804'0201;
  return (diagonal + 0x7f * kLowBitOfEachByte) >> 7 & kLowBitOfEachByte;
}

}  // namespace

PackedField pack(const Field& field) {
  PackedField packed;
#pragma GCC unroll 6
  for (int column = 0; column < kColumns; ++column) {
    std::uint64_t lower = 0;
    std::uint64_t upper = 0;
    std::memcpy(&lower, &field.columns[column][0], sizeof lower);
    std::memcpy(&upper, &field.columns[column][kUpperWordRow], sizeof upper);
#pragma GCC unroll 3
    for (int plane = 0; plane < kPlanes; ++plane) {
      packed.planes[plane].add_to_column(
          column, bytes_to_bits(lower >> plane) | bytes_to_bits(upper >> plane) << kUpperWordRow);
    }
  }
  return packed;
}

Field unpack(const PackedField& packed) {
  Field field;
  for (int column = 0; column < kColumns; ++column) {
    for (const int row : {0, kUpperWordRow}) {
      std::uint64_t cells = 0;
      for (int plane = 0; plane < kPlanes; ++plane) {
        cells |= bits_to_bytes(packed.planes[plane].column(column) >> row) << plane;
      }
      std::memcpy(&field.at(column, row), &cells, sizeof cells);
    }
  }
  return field;
}

}  // namespace banrye::puyo::optimized
