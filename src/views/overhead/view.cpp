#include "views/overhead/view.hpp"

#include "views/overhead/kit.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

/// The sun, and the region that is built, move in steps of so many cells.
constexpr float sun_step = 4;
/// The camera cuts to a player who is further off than this.
constexpr float longest_pan = 8;

} // namespace

View::View(const game::Game& game, const game::Preferences& preferences)
    : game_(game), preferences_(preferences), pacing_(game.clock == game::Clock::turns),
      cast_(game, preferences) {}

Styling& View::styling(const std::string& level) {
    const game::Outlook* outlook = game_.overhead->levels.at(level).get();
    auto found = stylings_.find(outlook);
    if (found == stylings_.end()) {
        found = stylings_.emplace(outlook, Styling{*outlook, game_.grades->of(level)}).first;
    }
    return found->second;
}

void View::settle() {
    cast_ = Cast(game_, preferences_);
    effects_ = {};
    cues_.clear();
    target_.reset();
    scene_.grade.amount = 1;
}

void View::enter(const rules::World& world) {
    if (edition_ != rules::level_edition(world)) {
        edition_ = rules::level_edition(world);
        settle();
    }
}

void View::hear(std::span<const rules::Event> events, const rules::World& world,
                std::int64_t clock_ms) {
    enter(world);
    last_ms_ = last_ms_.value_or(clock_ms);
    events = rules::since_arriving(events);
    const std::vector<rules::Paced> paced = pacing_.pace(events);
    for (std::size_t i = 0; i < events.size(); ++i) {
        Cue& cue = cues_.emplace_back(Cue{events[i], clock_ms + paced[i].delay_ms});
        if (const std::optional<rules::Launch>& launch = paced[i].launch) {
            cue.from = launch->position;
            cue.launch_ms = clock_ms + launch->delay_ms;
        }
    }
}

void View::show_cues(const game::Outlook& outlook, std::int64_t clock_ms) {
    const auto due = [&](const Cue& cue) { return cue.due_ms <= clock_ms; };
    for (const Cue& cue : cues_) {
        if (!due(cue)) {
            continue;
        }
        const auto thing = game_.things.find(cue.event.thing);
        cast_.react(cue);
        effects_.set_off(outlook, cue.event,
                         thing != game_.things.end() ? name_of(thing->second.type.kind) : "",
                         cue.due_ms);
    }
    std::erase_if(cues_, due);
}

void View::aim_camera(const Actor& player, const Stage& stage, float seconds, Size size) {
    const game::Outlook::Camera& lens = stage.outlook.camera;
    const Vec3 wanted = above(player.at, 0.4F) +
                        Vec3{std::sin(player.heading), 0, std::cos(player.heading)} * lens.lead;
    const Vec3 behind = target_.value_or(wanted) - wanted;
    const bool cut = lens.follow_ms == 0 || dot(behind, behind) > longest_pan * longest_pan;
    const Vec3 target =
        wanted + behind * (cut ? 0 : std::exp(-seconds * 1000 / float(lens.follow_ms)));
    const Vec3 shake = preferences_.shake ? effects_.shake(player.at, stage.clock_ms) : Vec3{};
    const Camera steady(target, lens.yaw, lens.pitch, lens.cells, size);
    target_ = target;
    scene_.player = player.at;
    scene_.camera = Camera(target + steady.right * shake.x + steady.up * shake.y, lens.yaw,
                           lens.pitch, lens.cells, size);
}

Rect View::aim_sun(const game::Outlook::Sun& sun) {
    const auto stepped = [](float along) { return std::round(along / sun_step) * sun_step; };
    const Vec3 target = target_.value_or(Vec3{});
    const Vec3 middle{stepped(target.x), 0, stepped(target.z)};
    const float radius = scene_.camera.reach() + sun_step;
    const int side = scene_.quality == game::Quality::high ? 2048 : 1024;
    scene_.sun = Camera(middle, sun.from + 180, sun.height, 2 * radius, {side, side});
    const int cells = int(radius) + 2;
    return {int(middle.x) - cells, int(middle.z) - cells, 2 * cells, 2 * cells};
}

void View::add_layers(const game::Outlook& outlook) {
    for (const auto& [name, layer] : outlook.parallax) {
        const GLint wrap = layer.mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
        if (layer.opacity > 0) {
            scene_.layers.push_back(
                {&layer, &wardrobe_.texture(layer.image, {GL_LINEAR, GL_LINEAR, wrap, wrap})});
        }
    }
    std::stable_sort(scene_.layers.begin(), scene_.layers.end(),
                     [](Layer a, Layer b) { return a.settings->depth > b.settings->depth; });
}

const Scene& View::compose(const rules::World& world, std::int64_t clock_ms, Size size,
                           game::Quality quality) {
    enter(world);
    const game::LevelPlan& plan = *game_.find_level(rules::level_name(world));
    const Styling& style = styling(plan.name);
    const Stage stage{rules::level_of(world),
                      game_.tilesets.at(plan.tileset),
                      game_.models->kits.at(plan.tileset),
                      style.outlook,
                      wardrobe_,
                      clock_ms};
    game::Grade grade = style.grade;
    if (!scenery_ || scenery_edition_ != edition_) {
        scenery_.emplace(stage.level);
        scenery_edition_ = edition_;
    } else if (scene_.grade.amount == 1) {
        // A change within a level is the debug menu's, and shows at once.
        grade.blend_ms = 0;
    }
    const float seconds = float(clock_ms - last_ms_.value_or(clock_ms)) / 1000;
    last_ms_ = clock_ms;
    wardrobe_.begin_frame();
    scene_.items.clear();
    scene_.lamps.clear();
    scene_.motes.clear();
    scene_.layers.clear();
    scene_.outlook = &style.outlook;
    scene_.quality = quality;
    scene_.seconds = double(clock_ms) / 1000;
    scene_.grade.follow(grade, clock_ms);

    // Cues are shown to a cast that is there to react, so a first frame must find its actors first.
    const bool first = !target_;
    if (!first) {
        show_cues(style.outlook, clock_ms);
    }
    aim_camera(cast_.follow_player(world, stage, seconds), stage, seconds, size);
    const Size cells = stage.level.cells.size();
    const Rect region = overlap(aim_sun(style.outlook.sun),
                                Rect::between(-kit_margin, -kit_margin, cells.width + kit_margin,
                                              cells.height + kit_margin));
    cast_.follow_things(world, stage, region, seconds, cues_);
    if (first) {
        show_cues(style.outlook, clock_ms);
    }

    std::vector<Source> sources;
    scenery_->add_to(scene_, stage, region, sources);
    cast_.add_to(scene_, stage, cues_, sources);
    effects_.add_to(scene_, stage, sources);
    add_layers(style.outlook);
    return scene_;
}

} // namespace curio::overhead
