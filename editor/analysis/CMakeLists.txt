assay_sources(sources .)
add_library(assay_analysis STATIC ${sources})
target_include_directories(assay_analysis PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(assay_analysis PUBLIC assay_authoring PRIVATE Boost::headers Threads::Threads
    ${GlpkArchive} z ltdl)
target_precompile_headers(assay_analysis PRIVATE ${ASSAY_STANDARD_HEADERS})
