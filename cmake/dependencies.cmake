find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(SDL2 REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
# The C++ build, whose errors are exceptions and so run destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)

# Debian 12 has no EnTT: take the system's, else conda-forge's, else the pinned source.
set(entt_prefix ${CMAKE_BINARY_DIR}/_deps/entt)
find_package(EnTT 3.16 QUIET HINTS ${entt_prefix})
find_program(MICROMAMBA micromamba)
if(NOT EnTT_FOUND AND MICROMAMBA)
    message(STATUS "Installing EnTT with micromamba")
    execute_process(COMMAND ${MICROMAMBA} create --quiet --yes --no-deps --prefix ${entt_prefix}
                            --channel conda-forge entt=3.16)
    find_package(EnTT 3.16 QUIET HINTS ${entt_prefix})
endif()
if(NOT EnTT_FOUND)
    include(FetchContent)
    FetchContent_Declare(EnTT GIT_REPOSITORY https://github.com/skypjack/entt.git
                              GIT_TAG v3.16.0 GIT_SHALLOW ON SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(EnTT)
    add_library(EnTT::EnTT INTERFACE IMPORTED)
    target_include_directories(EnTT::EnTT INTERFACE ${entt_SOURCE_DIR}/src)
endif()
