assay_sources(sources targets)
add_library(assay_fuzz_targets STATIC ${sources})
target_link_libraries(assay_fuzz_targets PUBLIC assay_test_support assay_authoring)
assay_compile_by_folder(assay_fuzz_targets)

if(ASSAY_BUILD_FUZZERS)
    add_executable(assay_fuzzer fuzzer_main.cpp)
    target_link_options(assay_fuzzer PRIVATE -fsanitize=fuzzer)
    target_compile_options(assay_fuzz_targets PRIVATE -O1)
else()
    # Compiled but not linked, so that the compiler and the linter keep checking it.
    add_library(assay_fuzzer OBJECT fuzzer_main.cpp)
    target_compile_options(assay_fuzz_targets PRIVATE -O0)
endif()
target_link_libraries(assay_fuzzer PRIVATE assay_fuzz_targets)

add_library(assay_thread_sanitizer_support OBJECT thread_sanitizer_support.cpp)
target_link_libraries(assay_thread_sanitizer_support PRIVATE Qt6::Core)
target_compile_options(assay_thread_sanitizer_support PRIVATE -fno-sanitize=all)
