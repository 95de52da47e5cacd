#include "problems/folder/programs/validators.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstdlib>
#include <utility>

#include "problems/folder/programs/tidying.hpp"

namespace banrye::folder {

Reading Objection::as_reading() const {
  constexpr std::string_view kTestlibPlace = "(stdin, line ";
  const std::string said = gist(run);
  Reading reading{InputClass::invalid};
  if (const std::size_t place = said.find(kTestlibPlace); place != std::string::npos) {
    reading.line = std::strtoul(said.c_str() + place + kTestlibPlace.size(), nullptr, 10);
  }
  reading.cause = fmt::format("{} rejects it: {}", validator->title(),
                              said.empty() ? validator->describe_ending(run) : said);
  return reading;
}

void Objection::fail(std::string_view origin, std::string_view input) const {
  validator->fail(fmt::format("rejects {}: {}", origin, validator->describe_ending(run)), input,
                  run);
}

Validators::Validators(const Layout& layout, Isolation isolation, KnownTests& tests,
                       WarningLog& log)
    : programs_(own_programs("validator", layout.validators, layout, isolation)),
      status_for_valid_(layout.is_package() ? 42 : 0),
      tests_(tests),
      log_(log) {}

const std::vector<OwnProgram*>& Validators::runnable() {
  return runnable_.get([&] {
    std::vector<OwnProgram*> runnable;
    for (const auto& program : programs_) {
      if (program->build().status != Build::Status::unavailable) {
        runnable.push_back(program.get());
        continue;
      }
      log_.add("validator-not-run",
               fmt::format("{} is not run ({}), so an input that only it rejects counts as legal",
                           program->title(), program->build().message));
    }
    return runnable;
  });
}

bool Validators::accepts(const RunResult& run) const {
  return run.ending == RunResult::Ending::exited && run.code == status_for_valid_;
}

std::vector<bool> Validators::screen(std::span<const std::string_view> inputs) {
  return tests_.passing(inputs, KnownTests::Side::input, [&](KnownTests::Attempts attempts) {
    for (OwnProgram* validator : runnable()) {
      std::vector<Words> arguments(attempts.size());
      std::vector<Invocation> batch;
      for (std::size_t i = 0; i < attempts.size(); ++i) {
        arguments[i] = attempts[i].arguments->for_program(validator->path());
        batch.push_back({inputs[attempts[i].index], arguments[i]});
      }
      const std::vector<RunResult> runs = validator->try_each(batch);
      KnownTests::Attempts accepted;
      for (std::size_t i = 0; i < runs.size(); ++i) {
        if (accepts(runs[i])) accepted.push_back(attempts[i]);
      }
      attempts = std::move(accepted);
    }
    return attempts;
  });
}

std::optional<Objection> Validators::object_to(std::string_view input) {
  std::optional<Objection> first;
  const auto sift = [&](KnownTests::Attempts attempts) -> KnownTests::Attempts {
    for (OwnProgram* validator : runnable()) {
      const Words arguments = attempts.front().arguments->for_program(validator->path());
      RunResult run = validator->run_fresh({input, arguments});
      if (accepts(run)) continue;
      // A failed assert is how many validators say no.
      const bool aborted = run.ending == RunResult::Ending::signalled && run.code == SIGABRT;
      if (run.ending != RunResult::Ending::exited && !aborted) {
        validator->fail("failed: " + validator->describe_ending(run), input, run);
      }
      if (!first) first = {validator, std::move(run)};
      return {};
    }
    return attempts;
  };
  if (tests_.passing({&input, 1}, KnownTests::Side::input, sift).front()) first.reset();
  return first;
}

std::pair<text::Decoded, std::optional<Objection>> Validators::choose_text(std::string_view bytes) {
  text::Decoded canonical = canonical_text(bytes);
  std::optional<Objection> objection = object_to(canonical.text);
  if (!objection) return {std::move(canonical), std::nullopt};
  for (text::Decoded& other : other_readings(bytes)) {
    if (!object_to(other.text)) return {std::move(other), std::nullopt};
  }
  return {std::move(canonical), std::move(objection)};
}

std::optional<std::pair<std::size_t, Objection>> Validators::first_illegal(
    std::span<const std::string_view> inputs) {
  const std::vector<bool> passed = screen(inputs);
  std::size_t misjudged = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (passed[i]) continue;
    if (std::optional<Objection> objection = object_to(inputs[i]))
      return {{i, std::move(*objection)}};
    // One may just have needed more than a warm run's short time limit.
    if (++misjudged != 4) continue;
    for (OwnProgram* validator : runnable()) validator->distrust_warm_runs();
  }
  return std::nullopt;
}

}  // namespace banrye::folder
