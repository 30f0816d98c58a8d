// GLSL programs, compiled when first used. Sources have no #version line: that depends on the GL.
#pragma once

#include "art/space.hpp"
#include "gl/objects.hpp"

#include <map>

namespace curio::gl {

/// A program that is in use. A uniform that it lacks is ignored.
class Uniforms {
public:
    explicit Uniforms(GLuint program) : program_(program) {}

    Uniforms& set(const char* name, float value);
    Uniforms& set(const char* name, float x, float y);
    Uniforms& set(const char* name, art::Vec3 value);
    Uniforms& set(const char* name, art::Vec3 value, float w);
    Uniforms& set(const char* name, const art::Matrix& value);
    /// Takes the next texture unit.
    Uniforms& set(const char* name, const Texture& texture);

    GLint location(const char* name) const;

private:
    GLuint program_;
    GLint units_ = 0;
};

class Shader {
public:
    Shader(std::string vertex, std::string fragment)
        : vertex_(std::move(vertex)), fragment_(std::move(fragment)) {}

    /// Each of `flags` is #defined. A processor that draws runs both sides of every branch, so a
    /// variant is much quicker there than an `if`. Throws an Error if the driver refuses it.
    Uniforms use(const std::vector<std::string>& flags = {});

private:
    std::string vertex_;
    std::string fragment_;
    std::map<std::vector<std::string>, Object> variants_;
};

/// Covers the framebuffer, at the greatest depth. The fragment shader has `vec2 uv`, from 0 to 1.
class ScreenShader : public Shader {
public:
    explicit ScreenShader(const std::string& fragment);
    void draw() const;

private:
    Object no_vertices_{Kind::vertex_array};
};

} // namespace curio::gl
