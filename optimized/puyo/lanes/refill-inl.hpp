#if defined(BANRYE_REFILL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BANRYE_REFILL_INL
#undef BANRYE_REFILL_INL
#else
#define BANRYE_REFILL_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "optimized/puyo/lanes/lane_cells-inl.hpp"
#include "optimized/puyo/lanes/pool.hpp"

// Turns packed fields, which lie one after another, into lanes.
HWY_BEFORE_NAMESPACE();
namespace banrye::puyo::optimized::HWY_NAMESPACE {

// Shuffles are cheap only within a 128-bit block, which is also the size of one plane.
inline constexpr std::size_t kBlockLanes = 8;
static_assert(sizeof(CellSet) == kBlockLanes * sizeof(std::uint16_t));
static_assert(Pool::kCapacity + kLanes <= Pool::kPadded);

// One plane of fields 0, 8, 16 and so on, a block each.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag tag, const PackedField* fields, int plane) {
  if constexpr (hn::MaxLanes(Tag()) == kBlockLanes) {
    const hn::Repartition<std::uint64_t, Tag> words;
    return hn::BitCast(tag, hn::LoadU(words, &fields->planes[plane].even));
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_blocks(half, fields + hn::MaxLanes(half), plane),
                       load_blocks(half, fields, plane));
  }
}

// Three rounds of this transpose the 8×8 matrix in each block.
HWY_INLINE std::array<Column, kBlockLanes> riffle(const std::array<Column, kBlockLanes>& rows) {
  std::array<Column, kBlockLanes> mixed;
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < kBlockLanes / 2; ++i) {
    mixed[2 * i] = hn::InterleaveLower(kTag, rows[i], rows[i + kBlockLanes / 2]);
    mixed[2 * i + 1] = hn::InterleaveUpper(kTag, rows[i], rows[i + kBlockLanes / 2]);
  }
  return mixed;
}

// Writes kLanes fields after the last one in the pool.
inline void transpose_into(Pool& pool, const PackedField* fields) {
  const std::size_t lane = pool.size;
  for (int plane = 0; plane < kPlanes; ++plane) {
    std::array<Column, kBlockLanes> rows;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kBlockLanes; ++i) rows[i] = load_blocks(kTag, fields + i, plane);
    rows = riffle(riffle(riffle(rows)));
    HWY_UNROLL(6)
    for (int column = 0; column < kColumns; ++column) {
      hn::StoreU(rows[column % 2 * 4 + column / 2], kTag, &pool.columns[plane][column][lane]);
    }
  }
}

// Adds fields from `next` on while there is room. Returns the first that is left.
inline std::size_t refill(Pool& pool, std::span<const PackedField> fields, std::size_t next) {
  while (next < fields.size() && pool.size + kLanes <= Pool::kCapacity) {
    const std::size_t count = std::min(kLanes, fields.size() - next);
    if (count == kLanes) {
      transpose_into(pool, &fields[next]);
    } else {
      std::array<PackedField, kLanes> padded;
      std::copy_n(&fields[next], count, padded.begin());
      transpose_into(pool, padded.data());
    }
    hn::StoreU(hn::Iota(kTag, next), kTag, &pool.origin[pool.size]);
    pool.size += count;
    next += count;
  }
  return next;
}

}  // namespace banrye::puyo::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
