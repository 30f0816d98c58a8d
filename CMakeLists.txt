cmake_minimum_required(VERSION 3.22)
project(Curio VERSION 0.1.0 LANGUAGES CXX)

option(CURIO_TESTS "Build the tests" OFF)
option(CURIO_BENCHMARKS "Build the benchmarks" OFF)
option(CURIO_WERROR "Treat warnings as errors" OFF)
option(CURIO_COMPARE_COMPILERS "Test that g++ and clang++ builds play alike" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/dependencies.cmake)
include(cmake/layer.cmake)
add_subdirectory(src)

if(CURIO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(CURIO_BENCHMARKS)
    add_subdirectory(bench)
endif()
