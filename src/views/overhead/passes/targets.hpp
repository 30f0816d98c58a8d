// What the passes draw on, and the GLSL that reads it.
#pragma once

#include "views/overhead/batches.hpp"

namespace curio::overhead {

struct Targets {
    /// The G-buffer. A surface's colour, and in alpha how much of it is given off.
    gl::Texture colors;
    /// The x and y of its normal, and its depth in two bytes. A pass can read this while it tests
    /// against the depth buffer, which WebGL would not let it do with a depth texture.
    gl::Texture surfaces;
    /// The stencil is 1 where a wall is in front.
    gl::Object depth_and_stencil;
    /// The sum of the point lights, divided by `most_lamplight`.
    gl::Texture lamplight;
    gl::Texture lit;

    gl::Framebuffer on_g_buffer;
    gl::Framebuffer on_lamplight;
    gl::Framebuffer on_lit;

    /// Of this frame.
    Tally tally;

    void resize(Size size);
    /// With the shader that is in use.
    void cover(const gl::ScreenShader& shader);
};

/// Fills the buffer with a square from (0, 0) to (1, 1), as a strip, for a shader's first input.
void feed_corners(const gl::Object& buffer);

/// `Surface surface_at(ivec2 pixel)`, in the camera's space; `pack(normal, depth)`;
/// `most_lamplight`.
extern const char* const surface_reading;
void set_surfaces(gl::Uniforms& uniforms, const Scene& scene, const Targets& targets);

/// `vec2 clearness(vec3 at)`: how much shows through the distance fog, and the height fog.
extern const char* const fog_reading;
void set_fog(gl::Uniforms& uniforms, const Scene& scene);

} // namespace curio::overhead
