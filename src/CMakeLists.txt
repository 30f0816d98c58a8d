# One target a folder. layers.txt says which may include which.
curio_layer(base)
curio_layer(art USES base)
curio_layer(dungeon USES base)
curio_layer(formats USES art dungeon LINKS PkgConfig::spng nlohmann_json::nlohmann_json)
curio_layer(check USES formats LINKS nlohmann_json::nlohmann_json Threads::Threads)
curio_layer(cli USES check formats LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)

target_compile_definitions(curio_cli PRIVATE CURIO_VERSION="${PROJECT_VERSION}")

add_executable(curio cli/main.cpp)
target_link_libraries(curio PRIVATE curio_cli)
curio_warnings(curio)
