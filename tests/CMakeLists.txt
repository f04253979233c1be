find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

assay_sources(support support)
list(FILTER support EXCLUDE REGEX "_main\\.cpp$")
add_library(assay_test_support STATIC ${support})
target_compile_options(assay_test_support PRIVATE -O0)
target_include_directories(assay_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(assay_test_support PUBLIC Assay::Runtime Qt6::Test rapidcheck)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "ASSAY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";ASSAY_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

get_target_property(ASSAY_MOC Qt6::moc LOCATION)
configure_file(support/moc_without_raw_strings.in moc_without_raw_strings @ONLY)

set(ASSAY_SUITE_SECONDS 300 CACHE STRING "How long one suite may take")

# One program holds the suites of many folders, since each program costs a link and a precompiled header.
# Every NAME_test.cpp in them becomes a CTest entry.
function(assay_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN" "FOLDERS;LIBRARIES;HEADERS;LAUNCHER")
    assay_sources(sources ${arg_FOLDERS})
    add_executable(${name} ${arg_MAIN} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON
        AUTOMOC_EXECUTABLE "${CMAKE_CURRENT_BINARY_DIR}/moc_without_raw_strings")
    target_link_libraries(${name} PRIVATE assay_test_support ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE ${ASSAY_STANDARD_HEADERS} <nlohmann/json.hpp> <QTest> ${arg_HEADERS})
    # Tests spend their time in the product's code; optimising their own would triple the build.
    target_compile_options(${name} PRIVATE -O0)

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH suite "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
        string(REGEX REPLACE "_test\\.cpp$" "" suite "${suite}")
        add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT ${ASSAY_SUITE_SECONDS} SKIP_REGULAR_EXPRESSION "Totals: 0 passed, 0 failed, [1-9]")
    endforeach()
endfunction()

assay_test_program(game_tests MAIN support/core_main.cpp
    FOLDERS script ecs data content combat economy mine game rules bots)

assay_test_program(core_tests MAIN support/core_main.cpp
    FOLDERS base io json project check authoring analysis cli corpus layout docs fuzz/quick
    LIBRARIES assay_authoring assay_analysis assay_fuzz_targets)
add_dependencies(core_tests assay assay-play)

assay_test_program(gui_tests MAIN support/gui_main.cpp
    FOLDERS playtest player ui
    LIBRARIES assay_ui
    HEADERS <QtWidgets>
    LAUNCHER xvfb-run --auto-servernum "--server-args=-screen 0 1920x1200x24")

add_subdirectory(benchmarks)
add_subdirectory(fuzz)

add_subdirectory(../docs/examples/boomerang examples/boomerang)
add_dependencies(game_tests boomerang)
add_dependencies(gui_tests assay assay-play assay-editor)

add_test(NAME packaging/embedding
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/embedding" "${PROJECT_BINARY_DIR}" "${CMAKE_CXX_FLAGS}")

add_subdirectory(faults)
