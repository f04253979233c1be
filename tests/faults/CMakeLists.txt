add_library(failing_disk MODULE failing_disk.cpp)
target_compile_options(failing_disk PRIVATE -fno-sanitize=all)
target_link_options(failing_disk PRIVATE -fno-sanitize=all)
set_target_properties(failing_disk PROPERTIES
    CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_executable(save_game save_game.cpp)
target_link_libraries(save_game PRIVATE Assay::Runtime)

add_dependencies(core_tests failing_disk save_game)
add_dependencies(gui_tests failing_disk)
