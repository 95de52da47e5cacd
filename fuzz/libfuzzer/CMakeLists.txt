banrye_fuzz_programs(-fsanitize=fuzzer ${BANRYE_FUZZ_TARGETS})
