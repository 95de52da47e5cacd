language: c++
base_os_version: ubuntu-24-04
fuzzing_engines:
  - libfuzzer
sanitizers:
  - address
  - undefined
