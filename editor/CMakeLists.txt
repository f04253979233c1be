# Each layer is its own target, so that a widget in the command line or the editor in the player fails to link.
foreach(folder authoring cli playtest player ui)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
        add_subdirectory(${folder})
    endif()
endforeach()
