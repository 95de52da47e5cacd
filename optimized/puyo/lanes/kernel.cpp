// The batch engine. Fields wait in a Pool, and each round takes all of them through four stages:
//
//   refill  ->  remove_groups  ->  drop_finished  ->  fall
//
// Chains differ in length, so a fixed set of fields would leave most lanes idle while the longest
// plays out. Here a finished field leaves at once, and a new one takes its place.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "optimized/puyo/batch.hpp"
#include "optimized/puyo/groups.hpp"
#include "optimized/puyo/lanes/pool.hpp"

// SVE's vectors have no size, so arrays cannot hold them; SSE4 would add nothing to SSSE3.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_SSE4)
#define HWY_COMPILE_ALL_ATTAINABLE
// Leaves each back end needing only the features that detect_batch_backends() asks for.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_BMI2_FMA
#define HWY_DISABLE_F16C
// Highway's assertions live in its library, which is not linked.
#define HWY_IS_DEBUG_BUILD 0
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/puyo/lanes/kernel.cpp"
#include <hwy/foreach_target.h>  // compiles this file again for each instruction set
#include <hwy/highway.h>

#include "optimized/puyo/lanes/lane_cells-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace banrye::puyo::optimized::HWY_NAMESPACE {
namespace {

// Shuffles are cheap only within a 128-bit block, which is also the size of one plane.
constexpr std::size_t kBlockLanes = 8;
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
void transpose_into(Pool& pool, const PackedField* fields) {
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
std::size_t refill(Pool& pool, std::span<const PackedField> fields, std::size_t next) {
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

void remove_groups(Pool& pool) {
  const std::size_t size = pool.size;
  for (std::size_t lane = 0; lane < size; lane += kLanes) {
    const auto load = [&](int plane) HWY_ATTR {
      return by_column([&](int i)
                           HWY_ATTR { return hn::Load(kTag, &pool.columns[plane][i][lane]); });
    };
    const Joins<LaneCells> joins = find_joins<LaneCells>({load(0), load(1), load(2)});
    const LaneCells vanished = grow(find_cores(joins), joins);
    hn::Store(any_cell(vanished), kTag, &pool.vanished[lane]);
    HWY_UNROLL(3)
    for (auto& plane : pool.columns) {
      HWY_UNROLL(6)
      for (int column = 0; column < kColumns; ++column) {
        std::uint16_t* cells = &plane[column][lane];
        hn::Store(hn::AndNot(vanished.columns[column], hn::Load(kTag, cells)), kTag, cells);
      }
    }
  }
}

// Closes the pool up around the fields in which nothing vanished.
void drop_finished(Pool& pool) {
  const hn::FixedTag<std::uint16_t, kBlockLanes> block;
  const std::size_t size = pool.size;
  std::fill_n(&pool.vanished[size], kBlockLanes, 0);
  std::size_t kept = 0;
  for (std::size_t lane = 0; lane < size; lane += kBlockLanes) {
    const auto playing = hn::Ne(hn::Load(block, &pool.vanished[lane]), hn::Zero(block));
    // Compressing the numbers of the bytes gives one shuffle that serves every array.
    const auto byte_numbers = hn::BitCast(block, hn::Iota(hn::Full128<std::uint8_t>(), 0));
    const auto shuffle = hn::Compress(byte_numbers, playing);
    const auto close_up = [&](std::uint16_t* lanes) HWY_ATTR {
      hn::StoreU(hn::TableLookupBytes(hn::Load(block, lanes + lane), shuffle), block, lanes + kept);
    };
    HWY_UNROLL(3)
    for (auto& plane : pool.columns) {
      HWY_UNROLL(6)
      for (auto& column : plane) close_up(column);
    }
    close_up(pool.origin);
    kept += hn::CountTrue(block, playing);
  }
  pool.size = kept;
}

// Bit r is set if an odd number of `marks` lie in rows 0 to r.
HWY_INLINE Column odd_so_far(Column marks) {
  marks = hn::Xor(marks, hn::ShiftLeft<1>(marks));
  marks = hn::Xor(marks, hn::ShiftLeft<2>(marks));
  marks = hn::Xor(marks, hn::ShiftLeft<4>(marks));
  return hn::Xor(marks, hn::ShiftLeft<8>(marks));
}

// A puyo falls by the number of gaps under it, one binary digit of that number at a time. `gaps`
// marks every kDistance-th gap, so an odd count of marks means that this digit is 1.
template <int kDistance>
HWY_INLINE void fall_by(std::array<Column, kPlanes>& planes, Column gaps) {
  const Column falling = odd_so_far(gaps);
  HWY_UNROLL(3)
  for (Column& plane : planes) {
    plane = hn::Or(hn::AndNot(falling, plane), hn::ShiftRight<kDistance>(hn::And(falling, plane)));
  }
  if constexpr (2 * kDistance < kRows) fall_by<2 * kDistance>(planes, hn::AndNot(falling, gaps));
}

void fall(Pool& pool) {
  const std::size_t size = pool.size;
  for (std::size_t lane = 0; lane < size; lane += kLanes) {
    for (int column = 0; column < kColumns; ++column) {
      const auto cells = [&](int plane) { return &pool.columns[plane][column][lane]; };
      std::array planes{hn::Load(kTag, cells(0)), hn::Load(kTag, cells(1)),
                        hn::Load(kTag, cells(2))};
      fall_by<1>(planes, hn::Not(hn::Or3(planes[0], planes[1], planes[2])));
      HWY_UNROLL(3)
      for (int plane = 0; plane < kPlanes; ++plane) hn::Store(planes[plane], kTag, cells(plane));
    }
  }
}

void play_all(std::span<const PackedField> fields, std::uint8_t* steps, History* histories) {
  constexpr std::size_t kOrigins = 1 << 16;  // what Pool::origin can tell apart
  std::fill_n(steps, fields.size(), 0);
  Pool pool{};
  for (std::size_t start = 0; start < fields.size(); start += kOrigins) {
    const auto part = fields.subspan(start, std::min(kOrigins, fields.size() - start));
    for (std::size_t next = 0; next < part.size() || pool.size > 0;) {
      next = refill(pool, part, next);
      remove_groups(pool);
      drop_finished(pool);
      fall(pool);
      for (const std::size_t origin : std::span(pool.origin, pool.size)) ++steps[start + origin];
      for (std::size_t lane = 0; histories != nullptr && lane < pool.size; ++lane) {
        histories[start + pool.origin[lane]].push_back(pool.field(lane));
      }
    }
  }
}

}  // namespace
}  // namespace banrye::puyo::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace banrye::puyo::optimized {
namespace {

std::vector<BatchBackend> detect_batch_backends() {
  std::vector<BatchBackend> backends;
  // HWY_CHOOSE_* is null for an instruction set that the compiler cannot build.
  const auto offer = [&](const char* name, BatchBackend::Kernel* kernel, bool supported) {
    if (kernel != nullptr && supported) backends.emplace_back(name, kernel);
  };
#if HWY_ARCH_X86
  __builtin_cpu_init();
  offer("AVX-512", HWY_CHOOSE_AVX3(play_all),
        __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
            __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"));
  offer("AVX2", HWY_CHOOSE_AVX2(play_all), __builtin_cpu_supports("avx2"));
  offer("SSSE3", HWY_CHOOSE_SSSE3(play_all), __builtin_cpu_supports("ssse3"));
#elif HWY_ARCH_ARM_A64
  offer("NEON", HWY_CHOOSE_NEON(play_all), true);
#endif
  offer("portable", HWY_CHOOSE_FALLBACK(play_all), true);
  return backends;
}

}  // namespace

std::span<const BatchBackend> batch_backends() {
  static const std::vector<BatchBackend> backends = detect_batch_backends();
  return backends;
}

}  // namespace banrye::puyo::optimized
#endif
