#include "views/overhead/renderer.hpp"

#include <chrono>

namespace curio::overhead {

const gl::Framebuffer& Renderer::draw(const Scene& scene) {
    targets.resize(scene.camera.size);
    targets.tally = {};
    times.clear();
    if (timed) {
        glFinish();
    }
    const auto run = [&](const char* name, auto pass) {
        const auto began = std::chrono::steady_clock::now();
        pass();
        if (timed) {
            glFinish();
            const auto took = std::chrono::steady_clock::now() - began;
            times.push_back({name, std::chrono::duration<double, std::milli>(took).count()});
        }
    };
    const gl::Texture* shadows = nullptr;
    const gl::Framebuffer* picture = nullptr;
    run("shadows", [&] { shadows = shadow_.draw(scene, targets); });
    run("geometry", [&] { geometry_.draw(scene, targets); });
    run("lamps", [&] { lamps_.draw(scene, targets); });
    run("parallax", [&] { parallax_.draw(scene, targets); });
    run("shading", [&] { shading_.draw(scene, shadows, targets); });
    run("glow", [&] { glow_.draw(scene, targets); });
    run("particles", [&] { particles_.draw(scene, targets); });
    run("silhouettes", [&] { silhouettes_.draw(scene, targets); });
    run("grade", [&] { picture = &grade_.draw(scene, targets); });
    return showing == Showing::picture ? *picture : inspection_.draw(scene, showing, targets);
}

} // namespace curio::overhead
