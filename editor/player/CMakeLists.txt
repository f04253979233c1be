add_executable(assay-play main.cpp player_window.cpp)
target_link_libraries(assay-play PRIVATE assay_playtest CLI11::CLI11)
