# Each layer is its own target, so that a widget in the command line or the editor in the player fails to link.
add_subdirectory(authoring)
add_subdirectory(analysis)
add_subdirectory(cli)
add_subdirectory(playtest)
add_subdirectory(player)
add_subdirectory(ui)
