#include "harness/warm/native/in_process/snapshot.hpp"

#include <dlfcn.h>
#include <malloc.h>
#include <sys/auxv.h>
#include <sys/mman.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "harness/warm/native/in_process/machine.hpp"

extern "C" [[gnu::visibility("hidden")]] const char __ehdr_start[];  // of this library

namespace banrye::native {
namespace {

// A run that needs more goes to a fork.
constexpr std::size_t kStackBytes = std::size_t{8} << 20;
constexpr int kHeapBytes = 16 << 20;
// Keeps a stack overflow or a wild index away from the host's memory.
constexpr std::size_t kStackGuardBytes = std::size_t{64} << 20;
// Room for the overflow of an array in main(), which a real stack has too.
constexpr std::size_t kAboveMainBytes = 512;
constexpr int kFreedByte = 0x5a;  // malloc() fills new blocks with its complement
constexpr int kStackByte = 0xa7;

std::uintptr_t address_of(const void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

char* page_at(std::uintptr_t address) {
  return reinterpret_cast<char*>(address & ~(kPageBytes - 1));  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Snapshot::Snapshot() {
  const std::size_t guarded_bytes = kStackBytes + 2 * kStackGuardBytes;
  char* guarded = reserve_pages(guarded_bytes, Sharing::none);
  untrapped(SYS_mprotect, guarded, guarded_bytes, PROT_NONE);
  stack_ = guarded + kStackGuardBytes;
  add_region(address_of(stack_), address_of(stack_ + kStackBytes), PROT_NONE);
  add_heap();
  dl_iterate_phdr(
      [](dl_phdr_info* module, std::size_t /*size*/, void* self) {
        static_cast<Snapshot*>(self)->add_module(*module);
        return 0;
      },
      this);
  std::size_t variables = 0;
  while (__environ[variables] != nullptr) ++variables;
  add_copy(__environ, variables * sizeof(char*));
  // The thread's control block holds what pthread_setspecific() stores. Its size is for debuggers.
  if (const void* size = dlsym(RTLD_DEFAULT, "_thread_db_sizeof_pthread")) {
    add_copy(__builtin_thread_pointer(), *static_cast<const std::uint32_t*>(size));
  }
}

char* Snapshot::stack_top() const {
  return stack_ + kStackBytes - kAboveMainBytes;
}

// The allocator stays the C library's own, so blocks are laid out, reused and checked as they are
// at the judge. It only gets all its memory now, and fills the blocks that it hands out or frees.
void Snapshot::add_heap() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  void* volatile block = std::malloc(kHeapBytes);
  std::free(block);
  mallopt(M_PERTURB, kFreedByte);
  const std::uintptr_t end = untrapped(SYS_brk, 0);
  add_region(end - mallinfo2().arena, end, PROT_READ);
}

void Snapshot::add_module(const dl_phdr_info& module) {
  // The loader's data changes only along with a system call, and may hold the thread's control
  // block, which the kernel writes.
  if (module.dlpi_addr == address_of(__ehdr_start) || module.dlpi_addr == getauxval(AT_BASE))
    return;
  const std::span headers(module.dlpi_phdr, module.dlpi_phnum);
  std::uintptr_t read_only_end = 0;
  for (const ElfW(Phdr) & header : headers) {
    if (header.p_type == PT_GNU_RELRO) {
      read_only_end = module.dlpi_addr + header.p_vaddr + header.p_memsz;
    }
  }
  for (const ElfW(Phdr) & header : headers) {
    const std::uintptr_t begin = module.dlpi_addr + header.p_vaddr;
    if (header.p_type == PT_TLS) add_copy(module.dlpi_tls_data, header.p_memsz);
    if (header.p_type == PT_LOAD && (header.p_flags & PF_W) != 0) {
      add_region(std::max(begin, read_only_end), begin + header.p_memsz, PROT_READ);
    }
  }
}

void Snapshot::add_region(std::uintptr_t begin, std::uintptr_t end, int cold_access) {
  if (begin >= end) return;
  if (region_count_ == regions_.size()) give_up();
  regions_[region_count_++] = {page_at(begin), page_at(end + kPageBytes - 1), cold_access};
}

void Snapshot::add_copy(void* bytes, std::size_t size) {
  if (bytes == nullptr || copy_count_ == copies_.size()) give_up();
  copies_[copy_count_++] = {static_cast<char*>(bytes), size};
  saved_copies_.append(static_cast<char*>(bytes), size);
}

void Snapshot::arm() {
  for (const Region& region : regions()) {
    if (untrapped(SYS_mprotect, region.begin, region.end - region.begin, region.cold_access) != 0) {
      give_up();
    }
  }
  hot_count_ = 0;
  hot_after_first_run_ = 0;
}

bool Snapshot::save_page(char* address) {
  const auto region = std::find_if(regions().begin(), regions().end(), [&](const Region& each) {
    return each.begin <= address && address < each.end;
  });
  if (region == regions().end() || hot_count_ == kMostHotPages) return false;
  char* page = page_at(address_of(address));
  // The same page again: the fault was a jump into it.
  if (hot_count_ > 0 && hot_[hot_count_ - 1] == page) return false;
  if (untrapped(SYS_mprotect, page, kPageBytes, PROT_READ | PROT_WRITE) != 0) return false;
  if (region->begin == stack_) std::memset(page, kStackByte, kPageBytes);
  std::memcpy(saved_pages_.data() + hot_count_ * kPageBytes, page, kPageBytes);
  hot_[hot_count_++] = page;
  return true;
}

void Snapshot::restore() {
  for (std::size_t index = 0; index < hot_count_; ++index) {
    std::memcpy(hot_[index], saved_pages_.data() + index * kPageBytes, kPageBytes);
  }
  const char* saved = saved_copies_.data();
  for (const std::span<char> copy : std::span(copies_.data(), copy_count_)) {
    std::memcpy(copy.data(), saved, copy.size());
    saved += copy.size();
  }
  // Runs that each touch other pages, as a hash table's do, would make ever more of them hot.
  if (hot_after_first_run_ == 0) hot_after_first_run_ = hot_count_;
  if (hot_count_ > 2 * hot_after_first_run_ + 64) arm();
}

}  // namespace banrye::native
