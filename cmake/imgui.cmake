# Makes the target curio_imgui: Dear ImGui, with a back end for OpenGL ES.
add_library(curio_imgui INTERFACE)
