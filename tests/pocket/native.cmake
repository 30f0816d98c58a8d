# The native build's side of the emulator tests, which the benchmark needs too.
add_executable(pocket-native ${CMAKE_CURRENT_LIST_DIR}/native.cpp)
set_target_properties(pocket-native PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_link_libraries(pocket-native PRIVATE curio_export nlohmann_json::nlohmann_json)
curio_warnings(pocket-native)
