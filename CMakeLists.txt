cmake_minimum_required(VERSION 3.25)
project(Assay VERSION 0.1.0 DESCRIPTION "Edit, check and playtest a game's JSON data tables" LANGUAGES CXX)

option(ASSAY_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)
option(ASSAY_BUILD_TESTS "Build the tests and benchmarks" ON)

include(packaging/cmake/build_settings.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OpenGLWidgets Svg)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(Pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)

add_subdirectory(runtime)
add_subdirectory(editor)
if(ASSAY_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
