assay_sources(sources .)
add_library(assay_runtime SHARED ${sources})
add_library(Assay::Runtime ALIAS assay_runtime)
set_target_properties(assay_runtime PROPERTIES OUTPUT_NAME assay VERSION ${PROJECT_VERSION} SOVERSION 0)

target_include_directories(assay_runtime PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(assay_runtime
    PUBLIC nlohmann_json::nlohmann_json fmt::fmt
    PRIVATE Qt6::Core Boost::headers PkgConfig::Lua PkgConfig::Pcre2 Threads::Threads)
target_link_options(assay_runtime PRIVATE LINKER:-Bsymbolic-functions LINKER:--no-undefined)
target_precompile_headers(assay_runtime PRIVATE ${ASSAY_STANDARD_HEADERS} <nlohmann/json.hpp>)

assay_embed(assay_runtime /bellhold "${CMAKE_CURRENT_SOURCE_DIR}/data" *.assay)
assay_embed(assay_runtime /bellhold/schemas "${PROJECT_SOURCE_DIR}/data/schemas" *.json)
