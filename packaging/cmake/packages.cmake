# CPack: a Debian package for each component, and one tarball of them all.

set(ASSAY_MAINTAINER "Assay maintainers <assay@example.org>" CACHE STRING "Who the Debian packages name as their contact")

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME assay)
set(CPACK_PACKAGE_CONTACT "${ASSAY_MAINTAINER}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "assay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# CPack would put one summary before every package's description; this way each starts with its own.
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/own_summaries.cmake")

string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(share/changelog.in changelog @ONLY)

macro(assay_debian_package component name section depends description)
    string(TOUPPER ${component} upper)
    set(CPACK_DEBIAN_${upper}_PACKAGE_NAME ${name})
    set(CPACK_DEBIAN_${upper}_PACKAGE_SOURCE assay)
    set(CPACK_DEBIAN_${upper}_PACKAGE_SECTION ${section})
    set(CPACK_DEBIAN_${upper}_PACKAGE_DEPENDS "${depends}")
    set(CPACK_DEBIAN_${upper}_DESCRIPTION "${description}")
    assay_install_compressed(${component} "${CMAKE_CURRENT_BINARY_DIR}/changelog" doc/${name}/changelog)
endmacro()

set(same "(= ${PROJECT_VERSION})")
assay_debian_package(runtime libassay0 libs ""
    "runtime library for games that run on JSON data tables
It loads and checks the tables, and holds the simulation of Bellhold, the game
that comes with Assay.")
assay_debian_package(development libassay-dev libdevel "libassay0 ${same}, nlohmann-json3-dev, libfmt-dev"
    "headers and CMake package of the Assay runtime
With these, find_package(Assay) gives the target Assay::Runtime, for programs
that load the tables or step the game.")
assay_debian_package(cli assay devel "libassay0 ${same}"
    "command line to check and edit a game's JSON data tables
It finds broken references and values, edits without reformatting, and
simulates runs. It needs no display and no GUI library.")
assay_debian_package(player assay-play devel "libassay0 ${same}, qt6-qpa-plugins, libgl1-mesa-dri, fonts-dejavu-core"
    "player for Bellhold, the game that comes with Assay
It plays a folder of tables without the editor, and is what `assay pack` hands
to testers.")
assay_debian_package(editor assay-editor devel "assay ${same}, assay-play ${same}"
    "desktop editor for a game's JSON data tables
It works on the files that the game already has, checks every edit, and plays
Bellhold beside its data.")
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "assay-play, git")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS graphviz)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_SOURCE_DIR}/share/triggers")

include(CPack)
