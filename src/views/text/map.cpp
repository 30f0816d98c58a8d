#include "views/text/view.hpp"

namespace curio::text {
namespace {

using art::Color;
using art::Glyph;
using dungeon::Kind;

constexpr Color night = Color::rgb(0x080818);

const Glyph& named(const std::map<std::string, Glyph>& glyphs, const std::string& name) {
    const auto found = glyphs.find(name);
    return found != glyphs.end() ? found->second : glyphs.at("");
}

/// Of the things on one cell, the one that matters most shows.
int rank_of(const rules::ThingState& thing) {
    return thing.kind == Kind::monster                                         ? 3
           : dungeon::can_be_carried(thing.kind) || thing.kind == Kind::barrel ? 2
           : thing.kind != Kind::prop                                          ? 1
                                                                               : 0;
}

struct Sighting {
    Glyph glyph;
    /// It shows as bare wall, or as bare floor.
    bool wall = false;
    bool floor = false;
};

Sighting sighting_at(const rules::Session& session, Point at) {
    const rules::World& world = session.world();
    const game::TextLook& look = *session.game().text_look;
    const dungeon::Level& level = rules::level_of(world);
    const dungeon::Cell cell = level.cell(at);
    const bool wall = cell.wall != dungeon::no_wall;
    const Glyph& ground = wall ? named(look.walls, level.surfaces[cell.wall])
                               : named(look.floors, level.surfaces[cell.floor]);
    std::array<rules::ThingState, 8> room;
    const rules::ThingState* shown = nullptr;
    for (const rules::ThingState& thing : rules::things_at(world, at, room)) {
        // What hangs on a wall's far side can't be seen, and would give a secret away.
        const bool hidden = (thing.kind == Kind::monster && !rules::in_sight(world, at)) ||
                            (wall && !rules::explored(world, at + step(thing.pose.facing)));
        shown = !hidden && (shown == nullptr || rank_of(thing) >= rank_of(*shown)) ? &thing : shown;
    }
    Glyph glyph = ground;
    if (at == rules::player_pose(world).cell) {
        glyph = look.player;
        glyph.emphasis = art::Emphasis::bold;
    } else if (shown != nullptr) {
        const game::TextLook::Thing& both = look.things.at(rules::thing_names(world)[shown->name]);
        glyph = shown->open ? both.on : both.off;
    }
    glyph.paper = glyph.paper.visible() ? glyph.paper : ground.paper;
    return {glyph, wall ? shown == nullptr : glyph == look.walls.at(""),
            !cell.solid && glyph == ground};
}

template <typename Style>
void draw(const rules::Session& session, Point corner, art::Cells& cells, Rect area, Style style) {
    for (Point p : points(overlap(area, Rect::of(cells.size())))) {
        if (const Point at = p - area.corner() + corner; rules::explored(session.world(), at)) {
            Glyph glyph = style(at, sighting_at(session, at));
            glyph.paper = glyph.paper.visible() ? glyph.paper : cells[p].paper;
            cells[p] = glyph;
        }
    }
}

} // namespace

void draw_map(const rules::Session& session, Point corner, art::Cells& cells, Rect area) {
    draw(session, corner, cells, area, [&](Point at, Sighting sighting) {
        Glyph& glyph = sighting.glyph;
        if (!rules::in_sight(session.world(), at)) {
            glyph.ink = art::mix(glyph.ink, night, 0.55);
            glyph.paper = glyph.paper.visible() ? art::mix(glyph.paper, night, 0.55) : glyph.paper;
            glyph.emphasis = art::Emphasis::dim;
        }
        return glyph;
    });
}

void draw_plan(const rules::Session& session, Point corner, art::Cells& cells, Rect area) {
    const rules::Pose player = rules::player_pose(session.world());
    const Color paper = art::mix(session.game().text_look->floors.at("").ink, night, 0.75);
    draw(session, corner, cells, area, [&](Point at, const Sighting& sighting) {
        const Glyph& glyph = sighting.glyph;
        if (at == player.cell) {
            return Glyph{arrow_for(player.facing), glyph.ink, paper, art::Emphasis::bold};
        }
        if (sighting.wall) {
            return Glyph{U'█', art::mix(glyph.ink, night, 0.35), paper};
        }
        return sighting.floor
                   ? Glyph{U'·', art::mix(glyph.ink, night, 0.4), paper}
                   : Glyph{glyph.character, glyph.ink, paper, glyph.emphasis, glyph.picture};
    });
}

Point corner_for(Point cell, Size level, Size area) {
    const auto along = [](int at, int length, int room) {
        return std::clamp(at - room / 2, 0, std::max(0, length - room));
    };
    return {along(cell.x, level.width, area.width), along(cell.y, level.height, area.height)};
}

char32_t arrow_for(Facing facing) {
    return U"▲►▼◄"[static_cast<int>(facing)];
}

} // namespace curio::text
