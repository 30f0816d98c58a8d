# The pocket runtime, built natively for `play --target` and `check --target`.
file(GLOB sources CONFIGURE_DEPENDS runtime/*.c native/*.c)
add_library(curio_pocket STATIC ${sources})
target_include_directories(curio_pocket PRIVATE runtime native INTERFACE ${PROJECT_SOURCE_DIR})
# Its short names are no business of the shared libraries'.
set_target_properties(curio_pocket PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden)
curio_warnings(curio_pocket)

# Its sources, for export to hand to cc65: embedded as the assets are, under another name.
add_library(curio_pocket_files STATIC)
curio_embed(curio_pocket_files ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(curio_pocket_files PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(curio_pocket_files PRIVATE embedded_files=pocket_files)

target_link_libraries(curio_export PUBLIC curio_pocket PRIVATE curio_pocket_files)
