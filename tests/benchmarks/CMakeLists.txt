find_package(benchmark REQUIRED)
# Only for comparison. Point CMAKE_PREFIX_PATH or EnTT_DIR at it if it is not in a standard place.
find_package(EnTT QUIET)

assay_sources(sources .)
add_executable(assay_benchmarks ${sources})
target_link_libraries(assay_benchmarks PRIVATE assay_test_support assay_ui
    benchmark::benchmark)
if(EnTT_FOUND)
    target_link_libraries(assay_benchmarks PRIVATE EnTT::EnTT)
    target_compile_definitions(assay_benchmarks PRIVATE ASSAY_HAS_ENTT)
endif()
add_dependencies(assay_benchmarks assay)
