#include "views/overhead/actor.hpp"

#include "views/overhead/kit.hpp"
#include "views/overhead/scenery.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

using dungeon::Kind;

constexpr float flash_ms = 220;
constexpr float lunge_ms = 200;
constexpr float fade_ms = 400;
constexpr float swing = radians(100);

/// From 0 at `since_ms` to 1.
float progress(std::int64_t clock_ms, std::int64_t since_ms, float length_ms) {
    return std::clamp(float(clock_ms - since_ms) / length_ms, 0.0F, 1.0F);
}

Vec3 way_at(float heading) {
    return {std::sin(heading), 0, std::cos(heading)};
}

class Sculptor {
public:
    Sculptor(const Actor& actor, const Stage& stage, Scene& scene)
        : actor_(actor), stage_(stage), scene_(scene), wardrobe_(stage.wardrobe),
          kind_(actor.state.kind), out_(way_at(actor.heading)),
          opened_(actor.opened * actor.opened * (3 - 2 * actor.opened)),
          hangs_(actor.hangs(stage.level)) {
        const float flash = 1 - progress(stage.clock_ms, actor.hit_ms, flash_ms);
        like_ = {.shape = &wardrobe_.quad,
                 .role = actor.role,
                 .tint = mix(actor.tint, shade_of(stage.outlook.hit_tint) * 2.5F, flash),
                 .opacity = actor.opacity(stage.clock_ms),
                 .glow = flash * 0.7F,
                 .still = !is_character() && kind_ != Kind::shot && !floats() && !actor.animator &&
                          (actor.opened == 0 || actor.opened == 1)};
    }

    void add() {
        // Only what stands still casts a shadow from further off than this.
        if (!like_.still && !scene_.camera.sees(actor_.at, 3)) {
            return;
        }
        if (actor_.figure != nullptr) {
            add_model(*actor_.figure);
        } else if (is_player()) {
            add_sprite(stage_.outlook.player, place());
        } else if (kind_ == Kind::secret_wall) {
            add_secret_wall();
        } else {
            add_look(stage_.tileset.looks.at(std::string(actor_.name)));
        }
    }

private:
    bool is_player() const { return actor_.role == Role::player; }
    bool is_character() const { return is_player() || actor_.role == Role::monster; }
    bool floats() const { return !is_player() && dungeon::can_be_carried(kind_); }
    bool has_clip(game::Act act) const {
        return actor_.figure != nullptr && actor_.figure->clip(act) != nullptr;
    }
    float wall_height() const { return stage_.outlook.wall_height; }
    /// Into the floor, as it opens.
    Vec3 sunk(Vec3 at) const { return above(at, -opened_ * (wall_height() + 0.02F)); }

    /// With the lunge, hop or bob that stands in for a clip.
    Vec3 place() const {
        const double seconds = double(stage_.clock_ms) / 1000;
        Vec3 at = hangs_ ? actor_.at + out_ * 0.51F : actor_.at;
        if (!has_clip(game::Act::attack) && stage_.clock_ms - actor_.attacked_ms < int(lunge_ms)) {
            const float lunge = progress(stage_.clock_ms, actor_.attacked_ms, lunge_ms);
            at = at + out_ * (0.2F * std::sin(pi * lunge));
        }
        if (is_character() && !has_clip(game::Act::walk) && actor_.walking(stage_.clock_ms)) {
            at.y += 0.05F * float(std::abs(std::sin(seconds * 14)));
        }
        if (floats() && !has_clip(game::Act::idle) && kind_ != Kind::treasure) {
            at.y += 0.05F * float(1 + std::sin(seconds * 2.5 + double(actor_.state.id)));
        }
        return at;
    }

    void add_model(const game::Figure& figure) {
        Vec3 at = place();
        float heading = actor_.heading;
        const bool moves_itself = has_clip(game::Act::open);
        if (!moves_itself && kind_ == Kind::spikes) {
            at.y -= (1 - opened_) * 0.9F * figure.fit.point(figure.model->most).y;
        } else if (!moves_itself && (kind_ == Kind::secret_wall || kind_ == Kind::wired_door)) {
            at.y -= opened_ * (figure.fit.point(figure.model->most).y + 0.02F);
        } else if (!moves_itself && !is_player() && dungeon::is_door(kind_)) {
            heading += swing * opened_;
            at = at + (way_at(heading + pi / 2) - way_at(actor_.heading + pi / 2)) * 0.5F;
        }
        Item like = like_;
        like.matrix = placed(figure, at, heading);
        like.tint = like.tint * shade_of(figure.tint);
        wardrobe_.add_model(*figure.model, actor_.animator ? &actor_.animator->pose() : nullptr,
                            like, scene_.items);
        if (!actor_.died_ms) {
            add_lamps(*figure.model, like.matrix, scene_.lamps);
        }
    }

    void add_look(const game::Look& look) {
        const bool on = actor_.state.open && !look.on.empty();
        const game::Sprite& sprite = on ? look.on : look.sprite;
        if (dungeon::is_door(kind_)) {
            add_door(look.door);
        } else if (hangs_ && dot(out_, scene_.camera.back) < 0 && !sprite.empty()) {
            // It hangs on the far side of its wall, so it peeps over.
            add_sprite(sprite, above(place(), wall_height() - 0.1F));
        } else if (hangs_ && !look.decal.closed.empty()) {
            const bool open = actor_.state.open && !look.decal.open.empty();
            const raster::Artwork& art = open ? look.decal.open : look.decal.closed;
            show_frame(put(wardrobe_.picture(art).paint,
                           on_face(actor_.at + out_ * 0.52F, out_, wall_height(), art.area)),
                       art, stage_.clock_ms);
        } else if (look.sprite.size.lift < 0 && look.sprite.sides[game::Sprite::front]) {
            add_lying(kind_ == Kind::spikes ? look.sprite : sprite);
        } else if (!sprite.empty()) {
            add_sprite(sprite, place());
        }
    }

    Item& put(const Paint& paint, const Matrix& matrix) {
        Item& item = scene_.items.emplace_back(like_);
        item.paint = paint;
        item.matrix = matrix;
        return item;
    }

    /// Upright, so that it never leans into a wall, and as tall as it needs to be to look right.
    void add_sprite(const game::Sprite& sprite, Vec3 at) {
        const Camera& camera = scene_.camera;
        const Vec3 towards{-camera.right.z, 0, camera.right.x};
        // The nudge gives each of a grid's four ways a side of its own, seen along a diagonal.
        const float quarters = std::atan2(dot(out_, camera.right), -dot(out_, towards)) / (pi / 2);
        const auto& side = sprite.sides[std::size_t(std::lround(quarters - 0.05F) & 3)];
        const Wardrobe::Picture& picture =
            side ? wardrobe_.picture(side, sprite.art.frames) : wardrobe_.picture(sprite.art);
        const double rows_a_wall = stage_.tileset.perspective.plane(1.5).height;
        const float height =
            float(sprite.size.height > 0 ? sprite.size.height : picture.size.height / rows_a_wall) *
            (floats() ? 1.3F : 1);
        const float width = height * float(picture.size.width) / float(picture.size.height);
        const float upright = height / camera.up.y * (0.4F + 0.6F * like_.opacity);
        Item& item =
            put(picture.paint, matrix_of(camera.right * width, {0, upright, 0}, towards * upright,
                                         above(at, std::max(0.0F, float(sprite.size.lift)))));
        item.shape = &wardrobe_.billboard;
        const bool rests = is_player() && !actor_.walking(stage_.clock_ms);
        show_frame(item, sprite.art, rests ? 0 : stage_.clock_ms + actor_.state.id * 370);
    }

    /// Art that sinks below the horizon in first person is meant to lie on the floor.
    void add_lying(const game::Sprite& sprite) {
        Item& item =
            put(wardrobe_.lying(sprite).paint, lying_at(above(actor_.at, 0.012F), 0.86F, 0.86F));
        item.role = Role::ground;
        item.glow = sprite.art.fogged ? item.glow : 1;
        if (kind_ == Kind::spikes) {
            const Vec3 foot = above(actor_.at, (opened_ - 1) * 0.47F);
            put({}, matrix_of({1, 0, 0}, {0, 0.55F, 0}, {0, 0, 1}, foot)).shape = &wardrobe_.spikes;
        }
    }

    const std::string& wall_beside() const {
        dungeon::Surface wall = dungeon::no_wall;
        for (const Facing way : facings) {
            const dungeon::Cell beside = stage_.level.cell(actor_.state.pose.cell + step(way));
            wall = wall != dungeon::no_wall ? wall : beside.wall;
        }
        return stage_.level.surfaces[wall];
    }

    /// It stands at the camera's end of its cell, where the walls beside it hide none of it, and
    /// swings out on its further hinge, so that it is plain to see when it is open.
    void add_door(const game::Door& door) {
        constexpr float thickness = 0.24F;
        const raster::Artwork& wall = stage_.tileset.walls.at(wall_beside());
        const Wardrobe::Doorway& doorway = wardrobe_.doorway(door, wall);
        const float shut = actor_.heading + (dot(out_, scene_.camera.back) < 0 ? pi : 0);
        const Vec3 out = way_at(shut);
        const Vec3 at = actor_.at + out * (0.5F - thickness / 2);
        scene_.items.push_back(wall_top(stage_, wall, at, thickness, out));
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 foot = at + out * (side * thickness / 2);
            put(doorway.frame, on_face(foot, out, wall_height())).still = true;
        }
        const raster::Area& area = doorway.leaf_area;
        if (doorway.leaf && kind_ == Kind::wired_door) {
            put(*doorway.leaf, on_face(sunk(at), out, wall_height(), area));
        } else if (doorway.leaf) {
            const bool left_hinge = dot(way_at(shut + pi / 2), scene_.camera.back) > 0;
            const float heading = shut + (left_hinge ? -swing : swing) * opened_;
            const auto hinge = float(area.x + (left_hinge ? 0 : area.width) - 0.5);
            const Vec3 shift = (way_at(shut + pi / 2) - way_at(heading + pi / 2)) * hinge;
            put(*doorway.leaf, on_face(at + out * (thickness * 0.45F) + shift, way_at(heading),
                                       wall_height(), area));
        }
    }

    void add_secret_wall() {
        if (const auto blocks = stage_.kit.walls.find(wall_beside());
            blocks != stage_.kit.walls.end() && !blocks->second.wall.empty()) {
            add_model(*choose(blocks->second.wall, actor_.state.id));
            return;
        }
        const raster::Artwork& wall = stage_.tileset.walls.at(wall_beside());
        scene_.items.push_back(wall_top(stage_, wall, sunk(actor_.at)));
        scene_.items.back().still = like_.still;
        for (const Facing face : facings) {
            const Vec3 out = way_of(face);
            show_frame(put(wardrobe_.picture(wall).paint,
                           on_face(sunk(actor_.at) + out * 0.5F, out, wall_height(), wall.area)),
                       wall, stage_.clock_ms);
        }
    }

    const Actor& actor_;
    const Stage& stage_;
    Scene& scene_;
    Wardrobe& wardrobe_;
    Kind kind_;
    /// The way that it faces.
    Vec3 out_;
    /// Eased at both ends.
    float opened_;
    bool hangs_;
    Item like_;
};

} // namespace

bool Actor::hangs(const dungeon::Level& level) const {
    return role != Role::player && dungeon::is_fixture(state.kind) &&
           level.cell(state.pose.cell).wall != dungeon::no_wall;
}

float Actor::opacity(std::int64_t clock_ms) const {
    if (!died_ms) {
        return 1;
    }
    const art::Clip* clip = figure != nullptr ? figure->clip(game::Act::die) : nullptr;
    const int clip_ms = clip != nullptr ? int(clip->seconds * 1000) : 0;
    return 1 - progress(clock_ms, *died_ms + clip_ms, fade_ms);
}

void add_actor(const Actor& actor, const Stage& stage, Scene& scene) {
    Sculptor(actor, stage, scene).add();
}

} // namespace curio::overhead
