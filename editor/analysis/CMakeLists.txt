assay_sources(sources .)
add_library(assay_analysis STATIC ${sources})
target_include_directories(assay_analysis PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(assay_analysis PUBLIC Assay::Runtime PRIVATE Boost::headers Threads::Threads)
