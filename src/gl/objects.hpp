// OpenGL's objects, as values that free themselves. All of it keeps to what OpenGL ES 3.0, WebGL 2
// and desktop OpenGL 3.3 share, and requires a current context.
#pragma once

#include "art/image.hpp"

#include <epoxy/gl.h>

#include <utility>

namespace curio::gl {

enum class Kind : std::uint8_t {
    buffer,
    texture,
    renderbuffer,
    framebuffer,
    vertex_array,
    program
};

/// Owns one object. 0 is none.
class Object {
public:
    Object() = default;
    explicit Object(Kind kind);
    Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object();

    GLuint name() const { return name_; }

private:
    Kind kind_ = Kind::buffer;
    GLuint name_ = 0;
};

/// Binds the buffer, and replaces all that it holds.
template <typename T>
void fill(const Object& buffer, GLenum target, std::span<const T> values,
          GLenum usage = GL_STREAM_DRAW) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), usage);
}

/// An offset into the bound buffer, as GL's oldest calls take it.
inline const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

/// Feeds one of a shader's inputs from the bound buffer. Bytes count from 0 to 1.
void feed(GLuint input, int count, GLenum type, std::size_t stride, std::size_t first_byte);
/// Feeds `count` vec4 inputs, which lie together and change once an instance.
void feed_instances(GLuint first_input, GLuint count, std::size_t stride, std::size_t first_byte);

struct Sampling {
    GLint shrink = GL_NEAREST;
    GLint enlarge = GL_NEAREST;
    GLint across = GL_CLAMP_TO_EDGE;
    GLint down = GL_CLAMP_TO_EDGE;
};
inline constexpr Sampling smoothly{GL_LINEAR, GL_LINEAR};

struct Format {
    GLint inside = GL_RGBA8;
    GLenum channels = GL_RGBA;
    GLenum type = GL_UNSIGNED_BYTE;
};
inline constexpr Format ten_bits{GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV};
/// Both are given as floats, and can be sampled but not drawn on.
inline constexpr Format floats{GL_RGBA32F, GL_RGBA, GL_FLOAT};
inline constexpr Format half_floats{GL_RGBA16F, GL_RGBA, GL_FLOAT};
inline constexpr Format one_byte{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
inline constexpr Format depths{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};

struct Texture {
    Object object;
    Size size;
    GLenum target = GL_TEXTURE_2D;
};

/// It is left bound. With no texels, it holds anything.
Texture make_texture(Size size, Format format = {}, Sampling sampling = {},
                     const void* texels = nullptr);
/// The image's top row is at 0. One that is too large for the device is scaled down.
Texture make_texture(const art::Image& image, Sampling sampling);
/// Not filtered.
Texture make_cube(int side, Format format, const void* texels);

/// With each colour multiplied by its alpha, so that filtering takes nothing from clear pixels.
art::Image premultiplied(art::Image image);

Object make_depth_and_stencil(Size size);

class Framebuffer {
public:
    Framebuffer() = default;
    /// A texture of `depths` goes last. What it is given must outlive it.
    explicit Framebuffer(std::initializer_list<const Texture*> textures,
                         const Object* depth_and_stencil = nullptr);

    /// To draw on all of it.
    void bind() const;
    /// Scales its colours or its depths to fill the framebuffer of this name, and leaves that
    /// bound.
    void copy_to(GLuint other, Size size, GLbitfield what = GL_COLOR_BUFFER_BIT) const;
    /// Its first texture, the right way up.
    art::Image read() const;

    GLuint name() const { return object_.name(); }
    Size size() const { return size_; }

private:
    Object object_;
    Size size_;
};

/// A picture to draw on and then to sample.
struct Canvas {
    Texture texture;
    Framebuffer framebuffer;

    /// Loses what it held, unless it was that size already.
    void resize(Size size, Sampling sampling = {});
};

/// All the state that a pass depends on, so that none inherits any from the last.
struct State {
    /// 0 is no test.
    GLenum depth_test = 0;
    bool writes_depth = false;
    /// What the new and the old colours are multiplied by.
    GLenum blend_new = GL_ONE;
    GLenum blend_old = GL_ZERO;
    bool stencil_test = false;
};
void set_state(State state);

/// Whether the processor is doing the drawing.
bool is_software();
bool is_llvmpipe();

} // namespace curio::gl
