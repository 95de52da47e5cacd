// What an instrumented solution calls: the compiler's coverage hooks, and the C library's string
// comparisons. Linked with the native warm host, which asks for the record after each run.

#include <link.h>

#include <cstdint>
#include <new>

#include "harness/coverage/probe/recorder.hpp"
#include "harness/warm/native/probe.hpp"

namespace banrye::trace {
namespace {

Recorder* recorder;  // null while the program runs by itself
std::uintptr_t program_begin;
std::uintptr_t program_end;

// The same wherever the program was loaded. Libraries count as one place, since they move apart.
std::size_t place_of(const void* caller, std::uint32_t variant = 0) {
  const auto address = reinterpret_cast<std::uintptr_t>(caller);
  const bool inside = address - program_begin < program_end - program_begin;
  const std::uint32_t offset = inside ? address - program_begin : 0;
  return (offset + (variant << 20)) * 0x9e3779b1U >> (32 - std::countr_zero(kPlaces));
}

void compare_values(const void* caller, std::uint64_t first, std::uint64_t second,
                    Operands operands) {
  if (recorder == nullptr) return;
  Comparison& comparison = recorder->comparisons.count(place_of(caller));
  const bool large = operands == Operands::first_is_constant && first > UINT16_MAX &&
                     static_cast<std::int32_t>(first) != -1;
  if (large) {
    record_bits(comparison, first, second);
  } else {
    record_values(comparison, first, second, operands);
  }
}

enum class End { at_size, at_null };

int compare_bytes(const void* caller, const void* first, const void* second, std::size_t size,
                  End end) {
  constexpr std::size_t kMostRecorded = 256;
  Comparison unrecorded{};
  Comparison& comparison =
      recorder != nullptr ? recorder->comparisons.count(place_of(caller)) : unrecorded;
  int order = 0;
  for (std::size_t index = 0; index < size && (order == 0 || index < kMostRecorded); ++index) {
    const unsigned char left = static_cast<const unsigned char*>(first)[index];
    const unsigned char right = static_cast<const unsigned char*>(second)[index];
    if (index < kMostRecorded) record_values(comparison, left, right, Operands::both_vary);
    if (order == 0) order = left - right;
    if (end == End::at_null && (left == 0 || right == 0)) break;
  }
  return order;
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

#define BANRYE_CALLER __builtin_return_address(0)

void __sanitizer_cov_trace_pc() {
  if (recorder != nullptr) recorder->blocks.count(place_of(BANRYE_CALLER));
}

#define BANRYE_COMPARISON_HOOKS(bytes, Type)                                   \
  void __sanitizer_cov_trace_cmp##bytes(Type first, Type second) {             \
    compare_values(BANRYE_CALLER, first, second, Operands::both_vary);         \
  }                                                                            \
  void __sanitizer_cov_trace_const_cmp##bytes(Type first, Type second) {       \
    compare_values(BANRYE_CALLER, first, second, Operands::first_is_constant); \
  }
BANRYE_COMPARISON_HOOKS(1, std::uint8_t)
BANRYE_COMPARISON_HOOKS(2, std::uint16_t)
BANRYE_COMPARISON_HOOKS(4, std::uint32_t)
BANRYE_COMPARISON_HOOKS(8, std::uint64_t)

// GCC calls these too; no cell of an input is a floating-point number.
void __sanitizer_cov_trace_cmpf(float /*first*/, float /*second*/) {}
void __sanitizer_cov_trace_cmpd(double /*first*/, double /*second*/) {}

// `cases` holds their count, their width, and then their values.
void __sanitizer_cov_trace_switch(std::uint64_t value, const std::uint64_t* cases) {
  if (recorder == nullptr) return;
  for (std::uint32_t index = 0; index < std::min<std::uint64_t>(cases[0], 16); ++index) {
    record_values(recorder->comparisons.count(place_of(BANRYE_CALLER, index)), cases[2 + index],
                  value, Operands::first_is_constant);
  }
}

int traced_memcmp(const void* first, const void* second, std::size_t size) asm("memcmp");
int traced_bcmp(const void* first, const void* second, std::size_t size) asm("bcmp");
int traced_strncmp(const char* first, const char* second, std::size_t size) asm("strncmp");
int traced_strcmp(const char* first, const char* second) asm("strcmp");

int traced_memcmp(const void* first, const void* second, std::size_t size) {
  return compare_bytes(BANRYE_CALLER, first, second, size, End::at_size);
}
int traced_bcmp(const void* first, const void* second, std::size_t size) {
  return compare_bytes(BANRYE_CALLER, first, second, size, End::at_size);
}
int traced_strncmp(const char* first, const char* second, std::size_t size) {
  return compare_bytes(BANRYE_CALLER, first, second, size, End::at_null);
}
int traced_strcmp(const char* first, const char* second) {
  return compare_bytes(BANRYE_CALLER, first, second, SIZE_MAX, End::at_null);
}

}  // extern "C"
#pragma GCC visibility pop

}  // namespace banrye::trace

namespace banrye::native {

void open_probe() {
  dl_iterate_phdr(
      [](dl_phdr_info* program, std::size_t /*size*/, void* /*unused*/) {
        trace::program_begin = program->dlpi_addr;
        for (const ElfW(Phdr) & header : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
          if ((header.p_flags & PF_X) == 0 || header.p_type != PT_LOAD) continue;
          trace::program_end = program->dlpi_addr + header.p_vaddr + header.p_memsz;
        }
        return 1;  // the program comes first
      },
      nullptr);
  trace::recorder =
      new (reserve_pages(sizeof(trace::Recorder), Sharing::with_children)) trace::Recorder;
}

void clear_probe() {
  trace::recorder->blocks.clear();
  trace::recorder->comparisons.clear();
}

void write_probe(Buffer& record) {
  trace::recorder->blocks.write(record);
  trace::recorder->comparisons.write(record);
}

}  // namespace banrye::native
