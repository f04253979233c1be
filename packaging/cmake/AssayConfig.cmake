# Gives the target Assay::Runtime.

include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.11)
find_dependency(fmt 9)

include("${CMAKE_CURRENT_LIST_DIR}/AssayTargets.cmake")
