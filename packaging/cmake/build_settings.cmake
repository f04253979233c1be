# Compiler settings and helpers that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${ASSAY_WARNINGS_AS_ERRORS})
# A changed function body in libassay need not relink the programs that load it.
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)

# A fused multiply-add rounds differently, and a run must hash the same in every build.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
                    -ffp-contract=off -fno-semantic-interposition)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlaps inside std::string's own operator+ (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()
# A source that is included in its folder's unit looks like a header to this warning.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# Qt's `emit`, `slots` and `signals` macros would take those words from the rest of the code.
add_compile_definitions(QT_NO_KEYWORDS)

find_program(ASSAY_CCACHE ccache)
if(ASSAY_CCACHE)
    # Relative paths let every checkout share the cache; the sloppiness is what precompiled headers need.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${ASSAY_CCACHE}")
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

set(ASSAY_STANDARD_HEADERS <algorithm> <array> <filesystem> <functional> <map> <memory> <optional> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h>)

# Compiling the same templates again for each file is most of a build, so a folder's sources are compiled as one unit,
# as the linter checks them. A large folder makes several, by a hash of the names, so that a new file disturbs only one.
function(assay_group_by_folder)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    list(FILTER ARGN EXCLUDE REGEX "main\\.cpp$")
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        file(GLOB siblings "${folder}/*.cpp")
        list(LENGTH siblings count)
        cmake_path(GET source FILENAME name)
        string(MD5 hash "${name}")
        string(SUBSTRING "${hash}" 0 4 hash)
        math(EXPR part "0x${hash} % (${count} / 18 + 1)")
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
        string(MAKE_C_IDENTIFIER "${folder}_${part}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

function(assay_compile_by_folder)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Sets `out` to every source and header beneath the given folders, so that a new file needs no edit here.
function(assay_sources out)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns "${folder}/*.cpp" "${folder}/*.h")
    endforeach()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    assay_group_by_folder(${found})
    set(${out} ${found} PARENT_SCOPE)
endfunction()

# Compiles the files beneath `folder` that match `pattern` into `target`, as Qt resources under `prefix`.
function(assay_embed target prefix folder pattern)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/${pattern}")
    if(found)
        string(MAKE_C_IDENTIFIER "${target}${prefix}" name)
        qt_add_resources(${target} ${name} PREFIX "${prefix}" BASE "${folder}" FILES ${found} OPTIONS --no-compress)
    endif()
endfunction()
