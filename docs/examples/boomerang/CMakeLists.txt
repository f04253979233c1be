add_executable(boomerang main.cpp)
target_link_libraries(boomerang PRIVATE Assay::Runtime)
