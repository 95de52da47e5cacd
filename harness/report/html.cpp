#include "harness/report/html.hpp"

#include "harness/report/terminal.hpp"
#include "harness/report/text.hpp"

namespace banrye {

std::string render_html(const RunReport& report) {
  std::string text = render_summary(report, {});
  for (const SolutionResult& result : report.results) {
    text += '\n' + render_result(result, {}, report.strict);
  }
  return "<!doctype html>\n<meta charset=\"utf-8\">\n<title>banrye</title>\n<pre>" +
         markup_text(text) + "</pre>\n";
}

}  // namespace banrye
