# The same seeded games, played by this compiler's build and by the other's, end on the same hashes.
# The other compiles only the simulation. Its objects come first in the link, so the libraries
# supply just what is left: loading a game, and the proof.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    find_program(CURIO_OTHER_COMPILER clang++ REQUIRED)
else()
    find_program(CURIO_OTHER_COMPILER g++ REQUIRED)
endif()

set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE simulation CONFIGURE_DEPENDS ${src}/rules/*.cpp ${src}/script/*.cpp
                                               ${src}/dungeon/*.cpp)
list(FILTER simulation EXCLUDE REGEX "/dungeon/proof/|/saving/(read_json|faults|save)\\.cpp$")

add_executable(hashes hashes.cpp)
target_include_directories(hashes PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(hashes PRIVATE CURIO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(hashes PRIVATE curio_script)

set(folders "$<TARGET_PROPERTY:curio_script,INCLUDE_DIRECTORIES>")
foreach(source ${simulation} ${src}/game/game.cpp)
    file(RELATIVE_PATH name ${src} ${source})
    string(REPLACE "/" "_" name ${name})
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    add_custom_command(
        OUTPUT ${object} DEPENDS ${source} DEPFILE ${object}.d COMMAND_EXPAND_LISTS VERBATIM
        WORKING_DIRECTORY ${CMAKE_BINARY_DIR} COMMENT "Compiling ${name} with the other compiler"
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${CURIO_OTHER_COMPILER} -std=c++20 -O1 -fPIE
                -ffp-contract=off
                "-I$<JOIN:$<FILTER:${folders},EXCLUDE,^/usr/include$>,;-I>"
                -MD -MF ${object}.d -c ${source} -o ${object})
    list(APPEND objects ${object})
endforeach()

add_executable(other_hashes hashes.cpp ${objects})
target_include_directories(other_hashes PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(other_hashes PRIVATE CURIO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(other_hashes PRIVATE curio_script)

add_test(NAME compilers/agree
         COMMAND bash -ec [["$0" > ours; "$1" > theirs; test -s ours; diff ours theirs]]
                 $<TARGET_FILE:hashes> $<TARGET_FILE:other_hashes>)
set_tests_properties(compilers/agree PROPERTIES TIMEOUT 300)
