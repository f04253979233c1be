# What the `sanitize` and `races` presets change in the build. They include this file through
# CMAKE_PROJECT_Assay_INCLUDE, so no other build sees it.

function(assay_adjust_for_sanitizers)
    # A sanitizer's own functions are in the program that loads the library.
    target_link_options(assay_runtime PRIVATE LINKER:-z,undefs)

    # No sanitizer can start under the tests' cap on memory. g++ says that there is one in this way; clang 16 does not.
    target_compile_definitions(assay_test_support PRIVATE __SANITIZE_ADDRESS__)

    if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
        foreach(program assay assay-editor assay-play core_tests gui_tests)
            target_sources(${program} PRIVATE $<TARGET_OBJECTS:assay_thread_sanitizer_support>)
        endforeach()
    endif()

    if(ASSAY_BUILD_FUZZERS)
        # Only edges are counted. Tracing comparisons would slow the whole suite; dictionaries stand in for it.
        foreach(target assay_runtime assay_authoring)
            target_compile_options(${target} PRIVATE -O1 -fsanitize=fuzzer-no-link
                -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
        endforeach()
    endif()
endfunction()

cmake_language(DEFER CALL assay_adjust_for_sanitizers)
