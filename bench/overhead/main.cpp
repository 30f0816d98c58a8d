// The overhead view on two cores: its lighting beside a plain loop, and the frames of a real game.
#include "base/random.hpp"
#include "comparison.hpp"
#include "game/load.hpp"
#include "platform/gl_context.hpp"
#include "rules/session.hpp"
#include "script/scripts.hpp"
#include "views/overhead/renderer.hpp"
#include "views/overhead/view.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <chrono>
#include <cmath>
#include <ctime>
#include <numeric>

namespace curio::bench {
namespace {

using namespace overhead;

constexpr Size screen{640, 360};
constexpr int lamp_count = 64;

/// By the clock on the wall, as the driver draws on threads of its own.
template <typename Work>
double seconds_for(Work work) {
    glFinish();
    const auto began = std::chrono::steady_clock::now();
    work();
    glFinish();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

double quantile(std::vector<double> values, double part) {
    std::sort(values.begin(), values.end());
    return values[std::size_t(part * double(values.size() - 1))];
}

struct Playing {
    Playing(game::Game loaded, const rules::Start& start)
        : game(std::make_shared<game::Game>(std::move(loaded))),
          session(game, start, script::make_scripts(*game)), view(*game, game->preferences) {}

    const Scene& compose(std::int64_t clock_ms, game::Quality quality = game::Quality::medium) {
        return view.compose(session.world(), clock_ms, screen, quality);
    }

    std::shared_ptr<const game::Game> game;
    rules::Session session;
    View view;
};

game::Game pillared_hall(int side) {
    std::string map;
    for (const Point cell : points(Size{side, side})) {
        map += cell == Point{25, 25} ? '@' : cell.x % 4 == 0 && cell.y % 4 == 0 ? '#' : '.';
        map += cell.x == side - 1 ? "\n" : "";
    }
    const std::map<std::string, std::string> files{{"hall.txt", map}};
    return game::load_map(std::make_shared<MemoryFiles>(files), "hall.txt");
}

/// Every pixel visits every lamp. It reads the same G-buffer once, and writes its sum once.
class PlainLoop {
public:
    void draw(const Scene& scene, Targets& targets) {
        std::vector<float> values;
        for (const Lamp& lamp : scene.lamps) {
            const Vec3 at = scene.camera.point(lamp.at);
            values.insert(values.end(), {at.x, at.y, at.z, 1 / (lamp.radius * lamp.radius),
                                         lamp.color.x, lamp.color.y, lamp.color.z, 0});
        }
        targets.on_lamplight.bind();
        gl::set_state({.depth_test = GL_GREATER});
        gl::Uniforms uniforms = shader_.use({fmt::format("COUNT {}", lamp_count)});
        set_surfaces(uniforms, scene, targets);
        glUniform4fv(uniforms.location("lamps"), 2 * lamp_count, values.data());
        shader_.draw();
    }

private:
    gl::ScreenShader shader_{surface_reading + std::string(R"(
        uniform vec4 lamps[2 * COUNT];
        out vec4 color;
        void main() {
            Surface surface = surface_at(ivec2(gl_FragCoord.xy));
            vec3 sum = vec3(0.0);
            for (int i = 0; i < COUNT; ++i) {
                vec4 lamp = lamps[2 * i];
                vec3 way = lamp.xyz - surface.at;
                float square = dot(way, way);
                float near = max(1.0 - square * lamp.w, 0.0);
                float facing = dot(way, surface.normal) * inversesqrt(square + 0.01);
                sum += lamps[2 * i + 1].rgb * (near * near * max(facing * 0.7 + 0.3, 0.0));
            }
            color = vec4(sum / most_lamplight, 0.0);
        })")};
};

void compare_lighting() {
    Playing hall(pillared_hall(50), {});
    Scene scene = hall.compose(0);
    Random random(1);
    const auto up_to = [&](float most) { return most * float(random.below(1000)) / 1000; };
    scene.lamps.clear();
    while (scene.lamps.size() < lamp_count) {
        const Point pixel{random.below(screen.width), random.below(screen.height)};
        scene.lamps.push_back({scene.camera.point_at(pixel, screen, 0.7F),
                               {up_to(0.5F), up_to(0.5F), up_to(0.5F)},
                               2 + up_to(2)});
    }
    Targets targets;
    targets.resize(screen);
    ShadowPass sun;
    const gl::Texture* shadows = sun.draw(scene, targets);
    GeometryPass().draw(scene, targets);
    LampPass tiled;
    PlainLoop plain;
    ShadingPass shading;
    std::array<std::vector<double>, 2> lamps;
    std::vector<double> rest;
    std::array<art::Image, 2> pictures;
    for (int round = 0; round < 31; ++round) {
        for (std::size_t i = 0; i < 2; ++i) {
            lamps[i].push_back(seconds_for(
                [&] { i == 0 ? tiled.draw(scene, targets) : plain.draw(scene, targets); }));
            rest.push_back(seconds_for([&] { shading.draw(scene, shadows, targets); }));
            pictures[i] = targets.on_lit.read();
        }
    }
    int worst = 0;
    for (const Point p : points(screen)) {
        const art::Color a = pictures[0][p];
        const art::Color b = pictures[1][p];
        worst = std::max({worst, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
    }
    fmt::print("\n{} lights in view, each reaching 2 to 4 cells\n", lamp_count);
    print_time("Curio's tiles", quantile(lamps[0], 0.5));
    print_time("A plain loop over all lights", quantile(lamps[1], 0.5));
    print_at_least("Speed beside the plain loop", quantile(lamps[1], 0.5) / quantile(lamps[0], 0.5),
                   3);
    print_time("The sun, shadows and fog, which follow either", quantile(rest, 0.5));
    fmt::print("  The pictures differ by {} of 255 at most: {}\n", worst,
               worst <= 2 ? "met" : "MISSED");
}

/// Five seconds of wandering and shooting. A frame is two ticks of the rules, the scene, every
/// pass, and the copy to a window's framebuffer.
void play_library(const game::Game& library, const std::string& level, game::Quality quality,
                  bool by_pass) {
    Playing playing(library, {.level = level});
    Renderer renderer;
    renderer.timed = by_pass;
    gl::Canvas window;
    window.resize(screen);
    Random random(1);
    std::vector<double> frames;
    std::map<std::string, double> passes;
    Tally most;
    constexpr int count = 150;
    std::clock_t began = 0;
    for (int frame = 0; frame < count; ++frame) {
        began = frame == 1 ? std::clock() : began;
        const auto apply = [&](const rules::Command& command) {
            playing.session.apply(command);
            playing.view.hear(playing.session.events(), playing.session.world(), frame * 33);
        };
        frames.push_back(seconds_for([&] {
            if (frame % 20 == 0) {
                const Point way{random.between(-9, 9), random.between(-12, 6)};
                apply({.verb = rules::Verb::move, .way = way});
                apply({.verb = rules::Verb::aim, .way = way});
                apply({rules::Verb::fire});
            }
            apply({rules::Verb::tick});
            apply({rules::Verb::tick});
            renderer.draw(playing.compose(frame * 33, quality))
                .copy_to(window.framebuffer.name(), screen);
        }));
        for (const PassTime& time : renderer.times) {
            passes[time.pass] += frame > 0 ? time.ms / 1000 / (count - 1) : 0;
        }
        most.draw_calls = std::max(most.draw_calls, renderer.targets.tally.draw_calls);
        most.triangles = std::max(most.triangles, renderer.targets.tally.triangles);
    }
    for (const PassTime& time : renderer.times) {
        print_time(time.pass, passes[time.pass]);
    }
    // The first frame compiles the shaders.
    const double mean = std::accumulate(frames.begin() + 1, frames.end(), 0.0) / (count - 1);
    if (by_pass) {
        print_time("the whole frame, with a wait after each pass", mean);
    } else {
        const double work_ms = 1000.0 * double(std::clock() - began) / CLOCKS_PER_SEC / (count - 1);
        fmt::print("  {:<11}{:<8}{:>6.0f}{:>8.1f} ms{:>9.1f} ms{:>8}{:>11}   {}\n", level,
                   game::quality_names[std::size_t(quality)], 1 / mean,
                   quantile(frames, 0.95) * 1000, work_ms, most.draw_calls, most.triangles,
                   1 / mean >= 30 ? "met" : "MISSED");
    }
}

void compare_level_sizes() {
    fmt::print("\nA pillared hall\n");
    for (const int side : {50, 1024}) {
        Playing hall(pillared_hall(side), {});
        Renderer renderer;
        std::vector<double> frames(31);
        for (double& seconds : frames) {
            seconds = seconds_for([&] { renderer.draw(hall.compose(0)); });
        }
        print_time(
            fmt::format("{0} × {0} cells: {1} draw calls", side, renderer.targets.tally.draw_calls),
            quantile(frames, 0.5));
    }
}

void keep_to_two_cores() {
    cpu_set_t cores;
    sched_getaffinity(0, sizeof cores, &cores);
    for (int core = CPU_SETSIZE - 1; CPU_COUNT(&cores) > 2; --core) {
        CPU_CLR(core, &cores);
    }
    sched_setaffinity(0, sizeof cores, &cores);
    setenv("LP_NUM_THREADS", "2", 0);
}

} // namespace
} // namespace curio::bench

/// One part alone can be named: lights, library, passes or sizes.
int main(int argc, char** argv) {
    using namespace curio;
    const auto wanted = [&](std::string_view part) { return argc < 2 || part == argv[1]; };
    bench::keep_to_two_cores();
    const auto context = platform::GlContext::shared(false);
    fmt::print("{}, at 640×360\n", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    const game::Game library = game::open_game(CURIO_SOURCE_DIR "/games/library");
    const std::string first = library.levels.front().name;
    if (wanted("lights")) {
        bench::compare_lighting();
    }
    if (wanted("library")) {
        fmt::print("\ngames/library, against a target of 30 frames a second\n"
                   "  level      quality frames 95% within   processor   draws  triangles\n");
        for (const game::LevelPlan& level : library.levels) {
            bench::play_library(library, level.name, game::Quality::medium, false);
        }
        bench::play_library(library, first, game::Quality::low, false);
    }
    if (wanted("passes")) {
        fmt::print("\nEach pass of its first level\n");
        bench::play_library(library, first, game::Quality::medium, true);
    }
    if (wanted("sizes")) {
        bench::compare_level_sizes();
    }
}
