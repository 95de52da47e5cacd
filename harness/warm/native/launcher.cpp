#include "harness/warm/native/launcher.hpp"

namespace banrye::native {

StartCall Launcher::prepare(const Job& job) {
  words_.clear();
  pointers_.clear();
  const auto add_pointer = [&](const char* word) {
    pointers_.append(reinterpret_cast<const char*>(&word), sizeof word);
  };
  StartCall call = call_;
  call.argc = 0;
  call.argv = reinterpret_cast<char**>(pointers_.data());
  const auto add_word = [&](std::string_view word) {
    add_pointer(words_.append_c_string(word));
    ++call.argc;
  };
  for (int index = 0; index < call_.argc; ++index) add_word(call_.argv[index]);
  job.for_each_argument(add_word);
  add_pointer(nullptr);
  add_pointer(nullptr);  // for code that looks for the environment after argv
  return call;
}

}  // namespace banrye::native
