# What `cmake --install` puts where. Each component becomes one Debian package.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The programs find the library beside them, wherever the tarball is unpacked.
file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
# They are built that way too, as a pack copies the player, and CMake's own search path would take in the current folder.
set(search_path "$ORIGIN/${bin_to_lib}" "$ORIGIN/../lib")
list(REMOVE_DUPLICATES search_path)
set_target_properties(assay assay-play assay-editor PROPERTIES INSTALL_RPATH "${search_path}" BUILD_WITH_INSTALL_RPATH ON)

install(TARGETS assay_runtime EXPORT AssayTargets
    LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/assay")
install(TARGETS assay COMPONENT cli)
install(TARGETS assay-play COMPONENT player)
install(TARGETS assay-editor COMPONENT editor)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Assay")
write_basic_package_version_file(AssayConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT AssayTargets NAMESPACE Assay:: DESTINATION "${config_dir}" COMPONENT development)
install(FILES cmake/AssayConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/AssayConfigVersion.cmake"
    DESTINATION "${config_dir}" COMPONENT development)
install(DIRECTORY ../runtime/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/assay" COMPONENT development
    FILES_MATCHING PATTERN *.h)

set(share "${CMAKE_INSTALL_DATADIR}")
install(FILES share/assay-editor.desktop DESTINATION "${share}/applications" COMPONENT editor)
install(FILES share/assay-editor.metainfo.xml DESTINATION "${share}/metainfo"
    RENAME dev.assay.Editor.metainfo.xml COMPONENT editor)
install(FILES share/assay.mime.xml DESTINATION "${share}/mime/packages" RENAME assay.xml COMPONENT editor)
install(FILES ../resources/icons/assay.svg DESTINATION "${share}/icons/hicolor/scalable/apps" COMPONENT editor)
install(FILES share/options.bash DESTINATION "${share}/bash-completion/completions" RENAME assay-editor COMPONENT editor)
install(FILES share/options.bash DESTINATION "${share}/bash-completion/completions" RENAME assay-play COMPONENT player)
install(FILES ../README.md ../CHANGELOG.md DESTINATION "${share}/doc/assay" COMPONENT cli)
install(DIRECTORY ../data DESTINATION "${share}/assay" COMPONENT cli)
install(DIRECTORY ../docs DESTINATION "${share}/doc/assay" COMPONENT cli)

# Installs `source` as `destination`.gz. Debian wants the tightest compression, and no time in the file.
function(assay_install_compressed component source destination)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET destination PARENT_PATH folder)
    set(compressed "${CMAKE_CURRENT_BINARY_DIR}/${destination}.gz")
    add_custom_command(OUTPUT "${compressed}" DEPENDS "${source}" COMMAND gzip -9nc "${source}" > "${compressed}")
    set_property(DIRECTORY APPEND PROPERTY ASSAY_COMPRESSED "${compressed}")
    install(FILES "${compressed}" DESTINATION "${share}/${folder}" COMPONENT ${component})
endfunction()

set(made "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_command(OUTPUT assay.1 assay.bash DEPENDS assay
    COMMAND assay manual man > assay.1
    COMMAND assay manual bash > assay.bash)
install(FILES "${made}/assay.bash" DESTINATION "${share}/bash-completion/completions" RENAME assay COMPONENT cli)
assay_install_compressed(cli "${made}/assay.1" man/man1/assay.1)
assay_install_compressed(editor share/assay-editor.1 man/man1/assay-editor.1)
assay_install_compressed(player share/assay-play.1 man/man1/assay-play.1)

include(cmake/packages.cmake)

get_property(compressed DIRECTORY PROPERTY ASSAY_COMPRESSED)
add_custom_target(assay_manuals ALL DEPENDS ${compressed})
