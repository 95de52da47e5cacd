#include "harness/report/abridge.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "harness/report/text.hpp"

namespace banrye {
namespace {

std::ptrdiff_t blank_top_rows(const Frame& frame) {
  const auto filled = std::find_if(frame.tiles.begin(), frame.tiles.end(), [](const Tile& tile) {
    return tile.hue != Tile::Hue::faint || tile.mark != Tile::Mark::none;
  });
  return (filled - frame.tiles.begin()) / frame.columns;
}

}  // namespace

MarkSign sign_of(Tile::Mark mark) {
  switch (mark) {
    case Tile::Mark::vanishes:
      return {'(', ')', "vanishes"};
    case Tile::Mark::wrong:
      return {'[', ']', "wrong"};
    case Tile::Mark::differs:
      return {'<', '>', "differs"};
    case Tile::Mark::none:
      break;
  }
  return {};
}

std::vector<Tile::Mark> marks_in(const Drawing& drawing) {
  std::set<Tile::Mark> marks;
  for (const Scene& scene : drawing) {
    for (const Frame& frame : scene.frames) {
      for (const Tile& tile : frame.tiles) marks.insert(tile.mark);
    }
  }
  marks.erase(Tile::Mark::none);
  return {marks.begin(), marks.end()};
}

AbridgedDrawing abridged(const Drawing& drawing, std::size_t max_frames, std::size_t max_tiles) {
  std::size_t frames = 0;
  for (const Scene& scene : drawing) {
    frames += scene.frames.size();
    for (const Frame& frame : scene.frames) {
      if (!frame.tiles.empty()) max_frames = std::min(max_frames, max_tiles / frame.tiles.size());
    }
  }
  if (frames <= max_frames) return {drawing, ""};

  constexpr std::size_t kFewestFramesOfScene = 2;
  const std::size_t share = std::max(kFewestFramesOfScene, max_frames / drawing.size());
  Drawing kept;
  for (const Scene& scene : drawing) {
    const std::size_t count = std::min(share, scene.frames.size());
    if (count > max_frames) break;
    max_frames -= count;
    frames -= count;
    const auto head = static_cast<std::ptrdiff_t>(count / 2);
    const auto tail = static_cast<std::ptrdiff_t>(count) - head;
    std::vector<Frame> ends(scene.frames.begin(), scene.frames.begin() + head);
    ends.insert(ends.end(), scene.frames.end() - tail, scene.frames.end());
    kept.push_back({scene.title, ends, scene.outcome});
  }
  if (kept.empty()) kept.push_back({drawing.front().title, {}, drawing.front().outcome});
  return {kept, "… " + counted(frames, "frame") + " left out; `banrye explain` draws them all"};
}

Drawing without_blank_top(Drawing drawing) {
  std::vector<Frame*> boards;
  for (Scene& scene : drawing) {
    for (Frame& frame : scene.frames) {
      if (frame.columns > 0) boards.push_back(&frame);
    }
  }
  std::ptrdiff_t blank = std::numeric_limits<std::ptrdiff_t>::max();
  for (const Frame* frame : boards) blank = std::min(blank, blank_top_rows(*frame));
  if (blank <= 1) return drawing;
  for (Frame* frame : boards) {
    frame->tiles.erase(frame->tiles.begin(), frame->tiles.begin() + (blank - 1) * frame->columns);
  }
  return drawing;
}

}  // namespace banrye
