# shellcheck shell=bash disable=SC2154
# ./build.sh fuzz: libFuzzer on typed laws and steppers, under ASan and UBSan.

links_fuzzer() {
  echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
    "$1" -x c -fsanitize=fuzzer,address,undefined -o build/fuzz-probe - 2>/dev/null
}

find_libfuzzer() {
  mkdir -p build
  for fuzz_compiler in clang clang-14; do
    if links_fuzzer $fuzz_compiler; then return; fi
  done
  install_debian clang-14 libclang-rt-14-dev && links_fuzzer clang-14
}

# fuzz SECONDS: what it learns, and any input that fails, stay in build/fuzz.
fuzz() {
  build_native fuzz "-DCMAKE_C_COMPILER=$fuzz_compiler" -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS=-O1 -DPLUMBLINE_SANITIZE=ON -DPLUMBLINE_FUZZ=ON
  mkdir -p build/fuzz/corpus
  build/fuzz/plumbline-fuzz "-max_total_time=$1" -max_len=9000 -timeout=10 \
    -artifact_prefix=build/fuzz/ build/fuzz/corpus tests/fuzz/corpus
}
