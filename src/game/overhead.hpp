// How each level looks from overhead. Lengths are in cells, and angles in degrees.
#pragma once

#include "game/settings.hpp"
#include "game/tileset.hpp"

namespace curio::game {

struct Light {
    art::Color color;
    float strength = 0;
    float radius = 0;
    float height = 0;
    float flicker = 0;
};

struct Particles {
    /// The events that each set off a burst. With none, it is a steady stream.
    std::vector<std::string> on;
    /// Names or kinds. With none, a burst is for any thing, and a stream fills the air.
    std::vector<std::string> things;
    int count = 0;
    int life_ms = 0;
    /// At least one.
    std::vector<art::Color> colors;
    /// Null for a soft dot.
    raster::SharedImage image;
    bool glow = false;
    float size = 0;
    float growth = 0;
    float height = 0;
    float spread = 0;
    float speed = 0;
    float rise = 0;
    float gravity = 0;
    /// Of a burst. No light has a strength of 0.
    Light light;
    float shake = 0;
};

struct ParallaxLayer {
    raster::SharedImage image;
    float depth = 0;
    Point drift;
    art::Color tint;
    float opacity = 0;
    float scale = 0;
    bool mirror = false;
};

struct Outlook {
    struct Camera {
        float yaw = 0;
        float pitch = 0;
        float cells = 0;
        int follow_ms = 0;
        float lead = 0;
    } camera;
    struct Sun {
        art::Color color;
        float strength = 0;
        float from = 0;
        float height = 0;
        bool shadows = false;
    } sun;
    struct Ambient {
        art::Color color;
        float strength = 0;
    } ambient;
    struct Fog {
        art::Color color;
        float density = 0;
        float start = 0;
    } fog;
    float fog_scale = 0;
    struct HeightFog {
        art::Color color;
        float density = 0;
        float top = 0;
    } height_fog;
    art::Color background;
    float light_scale = 0;
    float glow = 0;
    bool silhouette = false;
    art::Color player_silhouette;
    art::Color monster_silhouette;
    bool dither_walls = false;
    float wall_height = 0;
    art::Color wall_top;
    art::Color hit_tint;
    std::map<std::string, art::Color> status_tints;
    /// By the name of a thing, a kind or a decal, or "player".
    std::map<std::string, Light> lights;
    std::map<std::string, Particles> particles;
    std::map<std::string, ParallaxLayer> parallax;
    Sprite player;
};

enum class Quality : std::uint8_t { low, medium, high };
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

struct Graphics {
    Quality quality = Quality::medium;
    /// 0 suits the computer.
    float render_scale = 0;
};

struct Overhead {
    /// For every level, by its name. The floors of one generated level share theirs.
    std::map<std::string, std::shared_ptr<const Outlook>> levels;
    Graphics graphics;
    /// Of a picture that has no window to fill.
    Size size;
    bool debug_menu = false;
};

using KeyPath = std::vector<std::string>;

/// A value that one key sets. The loader reads them, and the debug menu turns and saves them.
struct Dial {
    /// From the top of game.toml, or from a level's table.
    KeyPath path;
    std::variant<bool*, int*, float*, double*, art::Color*, Point*> value;
};

std::vector<Dial> dials_of(Outlook& outlook);

/// The key that decides a dial on this level: the level's own if it sets one, else the game's.
KeyPath deciding_path(const Section& root, const std::string& level_table, const KeyPath& path);
Section section_at(Section section, const KeyPath& path);

struct LevelPlan;
/// The NAME of the [levels.NAME] that it came from.
const std::string& table_of(const LevelPlan& plan);

} // namespace curio::game
