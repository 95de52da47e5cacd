#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/warning.hpp"
#include "harness/case.hpp"
#include "harness/drawing.hpp"
#include "harness/generate/choices.hpp"
#include "harness/generate/input_stream.hpp"
#include "harness/verdict.hpp"

namespace banrye {

enum class InputClass { valid, unspecified, invalid };

// What a user's file turned out to be.
struct Reading {
  InputClass input_class = InputClass::valid;
  std::size_t line = 0;  // of the cause, from 1; 0 when not known
  std::size_t column = 0;
  std::string cause;                 // why it is not valid, or how it is beyond the bounds
  bool beyond_bounds = false;        // valid, but a failure on it is only a warning
  std::vector<std::string> tidying;  // "CRLF line ends"
  std::string text;                  // empty for an invalid input
};

struct Judgement {
  bool accepted = false;
  std::string reason;  // "line 2: expected 1, got 0"
};

// Ordered as words in a dictionary. The first number is what a person would call the size
// (puyos, moves); later ones break ties, down to canonical colours and symbols.
using Size = std::vector<std::int64_t>;

// Something that can happen in an input, such as a group in the top row.
struct Situation {
  std::string name;
  std::string shape;  // the `gen --shape` that makes it
};

// A detail of an input that is finer than a situation and has no name. A fault that no one has
// modelled may hang on any of them.
struct Trait {
  std::uint32_t id = 0;
  int worth = 1;
};

struct Shape {
  std::string name;
  std::string description;
};

struct KnownFault {
  std::string name;
  std::string mistake;
};

// What a program, or a model of one, did with an input.
struct Behaviour {
  enum class Kind { output, crash, hang };

  Kind kind = Kind::output;
  std::string output;
};

// Limits that the problem itself states; they stand in for the defaults.
struct StatedLimits {
  std::optional<double> cpu_seconds;
  std::optional<std::size_t> memory_bytes;
  std::optional<std::size_t> output_bytes;
};

// A solution that comes with the problem, and what is promised of it.
struct Submission {
  std::filesystem::path path;      // a file, or a folder that is one program
  std::string language;            // as BuildOptions::language; empty to detect it
  std::string promised;            // "wrong_answer"
  std::vector<Verdict> permitted;  // every case gets one of these
  std::vector<Verdict> required;   // and some case one of these, unless there are none
  std::string unsupported;         // why the promise cannot be checked, if so
};

// Takes a candidate; returns false to hear no more.
using Offer = std::function<bool(std::string)>;

// All that the harness knows of a problem. Every method is thread-safe. An `input` is the
// canonical text of a valid input, unless said otherwise. Where a problem's own machinery fails,
// it throws HarnessError. The defaults say "this problem has none".
class Problem {
 public:
  virtual ~Problem() = default;

  // Fit for a folder name.
  virtual std::string name() const = 0;
  virtual StatedLimits stated_limits() const { return {}; }
  // Remarks on the problem itself, such as a generator that repeats itself, so far.
  virtual std::vector<Warning> warnings() const { return {}; }
  virtual std::vector<Submission> submissions() const { return {}; }

  // Reading and answering.

  // Classifies any bytes; Reading::text is the canonical input.
  virtual Reading read(std::string_view bytes) const = 0;
  // Why read() cannot tell valid from invalid; empty when it can. Such inputs are never edited.
  virtual std::string why_unvalidated() const { return {}; }
  // The first is the default. "reference" is always one, and confirms findings.
  virtual std::vector<std::string> engines() const = 0;
  // As read(), but Reading::text is the output of `engine`.
  virtual Reading solve(std::string_view bytes, std::string_view engine) const = 0;
  // Each candidate with its answer, or nothing where it is not a valid input within the bounds.
  virtual std::vector<std::optional<Case>> admit(std::span<const std::string> candidates) const = 0;
  // One judgement for each output. By default, the exact comparison of compare/exact.hpp.
  virtual std::vector<Judgement> judge(std::span<const Case> cases,
                                       std::span<const std::string_view> outputs) const;

  // Making inputs.

  // The samples come first, and have "sample" in their names.
  virtual std::vector<NamedCase> saved_cases() const = 0;
  virtual std::vector<Shape> shapes() const { return {}; }
  // An empty `shape` gives the search's own mix. Null when the problem has no generator.
  virtual std::unique_ptr<InputStream> inputs(std::uint64_t seed, std::string_view shape) const = 0;
  virtual std::vector<std::string> unspecified_inputs() const { return {}; }

  // Editing inputs. Results are valid and within the bounds; only used when can_mutate().

  virtual bool can_mutate() const { return false; }
  virtual std::string generate(Choices& /*choices*/) const { return {}; }
  virtual std::string mutate(std::string_view input, Choices& /*choices*/) const {
    return std::string(input);
  }
  virtual std::string cross(std::string_view first, std::string_view /*second*/,
                            Choices& /*choices*/) const {
    return std::string(first);
  }
  // A valid input with the byte at `offset` set to `wanted`, and as little else changed as the
  // rules allow. Lets a search satisfy a comparison that it saw a solution make.
  virtual std::optional<std::string> with_byte(std::string_view /*input*/, std::size_t /*offset*/,
                                               char /*wanted*/, Choices& /*choices*/) const {
    return std::nullopt;
  }

  // Shrinking. Candidates count only once admit() takes them.

  virtual Size size(std::string_view input) const = 0;
  // "12 puyos", "one 2×2 game of 3 moves"
  virtual std::string describe_size(std::string_view input) const = 0;
  // Offers simpler inputs, the boldest cut first.
  virtual void offer_smaller(std::string_view input, const Offer& offer) const = 0;
  // A random input near `input` and about as large, for leaving a local minimum.
  virtual std::optional<std::string> neighbour(std::string_view /*input*/,
                                               Choices& /*choices*/) const {
    return std::nullopt;
  }
  // A random input whose size is below `bound`, owing nothing to any other.
  virtual std::optional<std::string> generate_below(const Size& /*bound*/,
                                                    Choices& /*choices*/) const {
    return std::nullopt;
  }
  // Scales down the search among neighbours and fresh inputs, in runs, where admit() is slow.
  virtual std::uint64_t exploring_runs() const { return UINT64_MAX; }

  // Explaining.

  virtual std::vector<Situation> situations() const { return {}; }
  // Indices into situations().
  virtual std::vector<std::size_t> situations_in(std::string_view /*input*/) const { return {}; }
  virtual std::vector<Trait> traits_in(std::string_view /*input*/) const { return {}; }
  // Also takes an unspecified input.
  virtual Drawing draw(std::string_view /*input*/) const { return {}; }

  virtual std::vector<KnownFault> known_faults() const { return {}; }
  // `fault` indexes known_faults().
  virtual Behaviour run_fault(std::size_t /*fault*/, std::string_view /*input*/) const {
    return {};
  }
  // One mistake can show differently in programs of different styles. run_fault() is style 0.
  virtual std::size_t fault_styles() const { return 1; }
  virtual Behaviour run_fault_in_style(std::size_t fault, std::size_t /*style*/,
                                       std::string_view input) const {
    return run_fault(fault, input);
  }
  // The right game and the faulty one, where they part.
  virtual Drawing draw_parting(std::size_t /*fault*/, std::string_view /*input*/) const {
    return {};
  }

  // The source of a standalone C++ input validator that exits 42 or 43, for a Kattis package.
  virtual std::string kattis_validator() const { return {}; }
};

}  // namespace banrye
