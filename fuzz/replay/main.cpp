// Runs a fuzz target on saved inputs, under the sanitizers but without libFuzzer.

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "fuzz/replay/child.hpp"
#include "fuzz/replay/minimize.hpp"
#include "fuzz/replay/probe.hpp"
#include "harness/base/errors.hpp"
#include "harness/base/files.hpp"
#include "harness/base/hash.hpp"
#include "harness/store/findings.hpp"

namespace banrye::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr const char* kUsage = R"(Usage: fuzz_replay TARGET FILE-OR-FOLDER...
       fuzz_replay --minimize TARGET FILE OUT-FOLDER
       fuzz_replay --list
Exits 0 if every input passes, 1 if one fails, and 2 for a wrong call.)";

std::vector<fs::path> files_in(std::span<const std::string> paths) {
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    if (fs::is_directory(path)) {
      files.insert(files.end(), fs::directory_iterator(path), fs::directory_iterator());
    } else {
      files.emplace_back(path);
    }
  }
  if (files.empty()) throw UsageError("there is no input to replay");
  std::sort(files.begin(), files.end());
  return files;
}

// Shows the sanitizer's report, which a child keeps to itself, and ends with it.
void fail_aloud(const Target& target, const Case& failing, const Symptom& symptom) {
  std::fflush(stdout);
  if (symptom.deadly && symptom.what != kHang) target.check(failing.input);
}

int replay(const Target& target, std::span<const std::string> paths) {
  const std::vector<fs::path> files = files_in(paths);
  std::vector<Case> cases;
  cases.reserve(files.size());
  for (const fs::path& file : files) cases.push_back({read_file(file), {}});
  const std::vector<Symptom> symptoms = probe(target, cases);
  const std::size_t last = symptoms.size() - 1;
  if (!symptoms[last].what.empty()) {
    fmt::print("FAILED: {}: {}\n", files[last].string(), symptoms[last].what);
    fail_aloud(target, cases[last], symptoms[last]);
    return 1;
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (symptoms[i].skipped) throw UsageError(files[i].string() + " is no input of this target");
  }
  fmt::print("passed: {} of {} inputs\n", symptoms.size(), files.size());
  return 0;
}

// Prints the failure, the size and the saved file, a line each.
int minimize_file(const Target& target, const fs::path& file, const fs::path& folder) {
  const std::optional<Finding> finding = minimize(target, read_file(file));
  if (!finding) {
    fmt::print("{} passes\n", file.string());
    return 0;
  }
  fs::path saved = folder / (sha256(finding->input).substr(0, 16) + ".in");
  if (finding->answer) {
    saved = save_finding(folder, {finding->input, *finding->answer});
  } else {
    write_file(saved, finding->input);
  }
  fmt::print("{}\n{}\n{}\n", finding->failure, finding->size, saved.string());
  return 1;
}

int run(const std::vector<std::string>& words) {
  if (words.size() == 1 && words[0] == "--list") {
    for (const std::string& name : Target::names()) fmt::print("{}\n", name);
    return 0;
  }
  if (words.size() == 4 && words[0] == "--minimize") {
    return minimize_file(Target(words[1]), words[2], words[3]);
  }
  if (words.size() < 2 || words[0].starts_with('-')) throw UsageError(kUsage);
  return replay(Target(words[0]), std::span(words).subspan(1));
}

}  // namespace
}  // namespace banrye::fuzz

int main(int argc, char** argv) {
  try {
    return banrye::fuzz::run({argv + 1, argv + argc});
  } catch (const banrye::UsageError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  } catch (const banrye::HarnessError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 3;
  }
}
