#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/report/abridge.hpp"
#include "harness/report/html_parts.hpp"
#include "harness/report/text.hpp"

namespace banrye {
namespace {

// These keep a page of many large games quick to open.
constexpr std::size_t kMaxFramesOfDrawing = 200;
constexpr std::size_t kMaxTilesOfDrawing = 12'000;

std::string tile_html(const Tile& tile) {
  static constexpr std::array kClassOfHue = {"faint", "plain",  "red",   "green",
                                             "blue",  "purple", "yellow"};
  const char* hue = kClassOfHue.at(static_cast<std::size_t>(tile.hue));
  const std::string symbol = markup_line({&tile.symbol, 1});
  if (tile.mark == Tile::Mark::none) return fmt::format(R"(<i class="{}">{}</i>)", hue, symbol);
  return fmt::format(R"(<i class="{0} {1}" title="{1}">{2}</i>)", hue, sign_of(tile.mark).meaning,
                     symbol);
}

std::string frame_html(const Frame& frame) {
  std::string tiles;
  for (const Tile& tile : frame.tiles) tiles += tile_html(tile);
  return fmt::format(R"(<figure class="frame" style="--columns:{}"><figcaption>{}</figcaption>
<div class="board">{}</div><p>{}</p></figure>
)",
                     std::max(1, frame.columns), markup_line(frame.title), tiles,
                     markup_line(frame.caption));
}

std::string scene_html(const Scene& scene) {
  std::string html = R"(<div class="scene">)";
  if (!scene.title.empty()) html += fmt::format("<p><b>{}</b></p>", markup_line(scene.title));
  html += R"(<div class="frames">)";
  for (const Frame& frame : scene.frames) html += frame_html(frame);
  html += "</div>";
  if (!scene.outcome.empty()) html += fmt::format("<p><b>→ {}</b></p>", markup_line(scene.outcome));
  return html + "</div>\n";
}

}  // namespace

std::string drawing_html(const Drawing& drawing) {
  if (drawing.empty()) return "";
  const AbridgedDrawing shown = abridged(drawing, kMaxFramesOfDrawing, kMaxTilesOfDrawing);
  std::string scenes;
  for (const Scene& scene : shown.drawing) scenes += scene_html(scene);
  std::string legend;
  for (const Tile::Mark mark : marks_in(shown.drawing)) {
    legend += fmt::format("<span>{} {}</span>", tile_html({'x', Tile::Hue::plain, mark}),
                          sign_of(mark).meaning);
  }
  return fmt::format(R"(<div class="drawing">{}</div><p class="legend aside">{}{}</p>)", scenes,
                     legend, markup_line(shown.note));
}

}  // namespace banrye
