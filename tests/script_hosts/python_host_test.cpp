#include "tests/script_hosts/compare.hpp"

namespace banrye {
namespace {

constexpr const char* kPythonForms = R"(
import atexit, builtins, collections, decimal, io, math, os, sys, threading
form = sys.argv[1]
print(__name__, 'seen' in globals(), sys.getrecursionlimit(), math.pi, max(1, 2), len(sys.path),
      hasattr(collections.Counter, 'extra'), decimal.getcontext().prec, sorted(os.listdir('.')),
      os.environ.get('LEFT'), flush=True)
seen = True
if form == 'input': print(repr(input()), repr(sys.stdin.readline()))
if form == 'buffer': sys.stdout.buffer.write(sys.stdin.buffer.read())
if form == 'zero': print(repr(open(0).read()))
if form == 'device': print(repr(open('/dev/stdin').read()), os.read(0, os.fstat(0).st_size))
if form == 'unclosed': out = open(1, 'w'); out.write('kept')
if form == 'rewrapped': sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print('kept')
if form == 'patch':
    sys.setrecursionlimit(9999); math.pi = 3; builtins.max = min; sys.path.append('x')
    collections.Counter.extra = 1; decimal.getcontext().prec = 5; os.environ['LEFT'] = '1'
    sys.stdin = io.StringIO(); builtins.setattr = None
if form == 'thread':
    threading.stack_size(1 << 24)
    threading.Thread(target=lambda: print(sum(range(99999)))).start()
if form == 'atexit': atexit.register(print, 'bye')
if form == 'files':
    with open('notes/' + 'made', 'w') as made, open('giv' + form[3] + 'n') as given:
        made.write(given.read())
if form == 'quit': exit()
if form == 'status': sys.exit(259)
if form == 'message': sys.exit('why')
if form == 'raise': [][0]
if form == 'recurse': (lambda f: f(f))(lambda f: f(f))
while form == 'hang': pass
while form == 'flood': print('x' * 9999)
)";

class PythonHost : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(, PythonHost, testing::Values("python", "pypy"),
                         [](const auto& test) { return test.param; });

TEST_P(PythonHost, BothTiersActAsAFreshProcess) {
  Script script("forms.py", kPythonForms, GetParam());
  const Forms forms{"input",     "buffer", "zero",    "device", "unclosed",
                    "rewrapped", "patch",  "thread",  "atexit", "files",
                    "quit",      "status", "message", "raise",  "recurse"};
  for (const char* tier : {"in process", "fork server"}) {
    EXPECT_EQ(script.expect_same_as_fresh(forms.batch), 11);
    expect_survives_limits(script);
    EXPECT_EQ(script.warm->kind(), tier);
    script.warm->fall_back();
  }
}

TEST(PythonHostFallback, WhatCannotBeUndoneGoesToTheForkServer) {
  for (const char* source : {
           "import os\nprint(1, flush=True)\nos._exit(0)",
           "import signal\nprint(signal.signal(signal.SIGUSR1, signal.SIG_IGN))",
           "import threading, time\n"
           "threading.Thread(target=time.sleep, args=[99], daemon=True).start()",
       }) {
    Script script("lasting.py", source);
    EXPECT_EQ(script.expect_same_as_fresh({{}}), 1);
    EXPECT_EQ(script.warm->kind(), "fork server") << source;
  }
}

TEST(PythonHostState, FinalizersRunAndASeedDoesNotLinger) {
  Script script("seeded.py", R"(
import random, sys
class Last:
    def __del__(self): print(word)
last, word = Last(), 'bye'
print(random.random() == random.Random(1).random())
random.seed(1)
)");
  EXPECT_EQ(script.expect_same_as_fresh({{}}), 1);
  EXPECT_EQ(script.warm->kind(), "in process");
}

}  // namespace
}  // namespace banrye
