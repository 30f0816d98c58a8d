find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# curio_tests(FOLDER library...) makes one test program of tests/FOLDER.
function(curio_tests folder)
    string(REPLACE "/" "_" name "test_${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE CURIO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # The engine under test is optimised; the tests themselves compile faster this way.
    target_compile_options(${name} PRIVATE -O1)
    target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST
                         PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 300)
endfunction()

curio_tests(base curio_base)
curio_tests(dungeon curio_dungeon)
curio_tests(formats curio_formats)
curio_tests(check curio_check)
curio_tests(cli curio_formats nlohmann_json::nlohmann_json)

target_compile_definitions(test_cli PRIVATE CURIO_PROGRAM="$<TARGET_FILE:curio>")
add_dependencies(test_cli curio)
