// Highway's form of include guard: it lets the file in once for each instruction set.
#if defined(BANRYE_LANE_CELLS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BANRYE_LANE_CELLS_INL
#undef BANRYE_LANE_CELLS_INL
#else
#define BANRYE_LANE_CELLS_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "games/puyo/field.hpp"

HWY_BEFORE_NAMESPACE();
namespace banrye::puyo::optimized::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using LaneTag = hn::ScalableTag<std::uint16_t>;
using Column = hn::Vec<LaneTag>;  // the same column of kLanes fields
inline constexpr LaneTag kTag;
inline constexpr std::size_t kLanes = hn::MaxLanes(kTag);

// A CellSet for each of kLanes fields.
struct LaneCells {
  std::array<Column, kColumns> columns;
};

template <class ColumnAt>
HWY_INLINE LaneCells by_column(const ColumnAt& at) {
  return {{at(0), at(1), at(2), at(3), at(4), at(5)}};
}

inline LaneCells operator&(const LaneCells& a, const LaneCells& b) {
  return by_column([&](int i) HWY_ATTR { return hn::And(a.columns[i], b.columns[i]); });
}
inline LaneCells operator|(const LaneCells& a, const LaneCells& b) {
  return by_column([&](int i) HWY_ATTR { return hn::Or(a.columns[i], b.columns[i]); });
}
inline LaneCells operator^(const LaneCells& a, const LaneCells& b) {
  return by_column([&](int i) HWY_ATTR { return hn::Xor(a.columns[i], b.columns[i]); });
}
inline LaneCells operator~(const LaneCells& cells) {
  return by_column([&](int i) HWY_ATTR { return hn::Not(cells.columns[i]); });
}
inline LaneCells without(const LaneCells& a, const LaneCells& b) {
  return by_column([&](int i) HWY_ATTR { return hn::AndNot(b.columns[i], a.columns[i]); });
}

template <int kDistance = 1>
inline LaneCells moved_up(const LaneCells& cells) {
  return by_column([&](int i) HWY_ATTR { return hn::ShiftLeft<kDistance>(cells.columns[i]); });
}
inline LaneCells moved_down(const LaneCells& cells) {
  return by_column([&](int i) HWY_ATTR { return hn::ShiftRight<1>(cells.columns[i]); });
}
inline LaneCells moved_left(const LaneCells& cells) {
  const auto& from = cells.columns;
  return {{from[1], from[2], from[3], from[4], from[5], hn::Zero(kTag)}};
}
inline LaneCells moved_right(const LaneCells& cells) {
  const auto& from = cells.columns;
  return {{hn::Zero(kTag), from[0], from[1], from[2], from[3], from[4]}};
}

// Not 0 in the lanes whose set has a cell.
inline Column any_cell(const LaneCells& cells) {
  const auto& from = cells.columns;
  return hn::Or(hn::Or3(from[0], from[1], from[2]), hn::Or3(from[3], from[4], from[5]));
}

}  // namespace banrye::puyo::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
