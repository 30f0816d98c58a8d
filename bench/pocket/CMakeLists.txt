# It counts emulated cycles, so it is a script on the tests' emulator, and no program of its own.
if(NOT TARGET pocket-native)
    include(${PROJECT_SOURCE_DIR}/tests/pocket/native.cmake)
endif()
file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/bench-pocket
     CONTENT "#!/bin/sh\nCURIO_BUILD='${CMAKE_BINARY_DIR}' exec node '${CMAKE_CURRENT_SOURCE_DIR}/cycles.js' \"$@\"\n"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
add_custom_target(bench-pocket DEPENDS curio pocket-native)
