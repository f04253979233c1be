assay_sources(sources .)
add_library(assay_runtime SHARED ${sources})
add_library(Assay::Runtime ALIAS assay_runtime)
set_target_properties(assay_runtime PROPERTIES OUTPUT_NAME assay EXPORT_NAME Runtime
    VERSION ${PROJECT_VERSION} SOVERSION 0)

target_include_directories(assay_runtime PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
# Some of the simulation is in headers, and must round in another program as it does here.
target_compile_options(assay_runtime INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
target_compile_features(assay_runtime INTERFACE cxx_std_20)
target_link_libraries(assay_runtime
    PUBLIC nlohmann_json::nlohmann_json fmt::fmt
    PRIVATE Qt6::Core Boost::headers PkgConfig::Lua PkgConfig::Pcre2 Threads::Threads)
target_link_options(assay_runtime PRIVATE LINKER:-Bsymbolic-functions LINKER:--no-undefined)
target_precompile_headers(assay_runtime PRIVATE ${ASSAY_STANDARD_HEADERS} <nlohmann/json.hpp>)

assay_embed(assay_runtime /bellhold "${CMAKE_CURRENT_SOURCE_DIR}/data" *.assay)
assay_embed(assay_runtime /bellhold/schemas "${PROJECT_SOURCE_DIR}/data/schemas" *.json)
