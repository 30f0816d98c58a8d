# The exported programs, on an emulated 6502. Each *_test.js is one test.
include(native.cmake)

set(environment CURIO_BUILD=${CMAKE_BINARY_DIR})
add_test(NAME pocket/install COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/install.js)
set_tests_properties(pocket/install PROPERTIES FIXTURES_SETUP emulator ENVIRONMENT ${environment})

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.js)
foreach(script ${scripts})
    add_test(NAME pocket/${script} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(pocket/${script} PROPERTIES FIXTURES_REQUIRED emulator TIMEOUT 600
                                                     ENVIRONMENT ${environment})
endforeach()
