// Every key of a game's files.
#include "base/limits.hpp"
#include "base/suggest.hpp"
#include "dungeon/level.hpp"
#include "game/key_builders.hpp"
#include "game/recipe_keys.hpp"
#include "game/rule_keys.hpp"
#include "raster/alt_names.hpp"

namespace curio::game {
namespace {

using namespace declare;

Key version() {
    return integer("version", "The version of this file's format.", 1, file_version, 1);
}

Key facing(Text help) {
    return choice("facing", help, strings_of(facing_names));
}

Key fogged() {
    return boolean(
        "fog", "False keeps it bright at any distance: a flame, or art with its own light.", true);
}

Keys animation() {
    return {integer("frames", "How many frames lie side by side in the image.", 1, 64, 1),
            integer("frame_ms", "How long each frame shows, in milliseconds.", 16, 60000, 150)};
}

Keys surface() {
    return {
        file("texture", "A flat image, which Curio puts into perspective."),
        file("pieces", "A folder of pieces. With `texture` too, only the repainted ones are used."),
        file("alt",
             "What takes turns with it: a flip or a second image. Unless set, a wall's or "
             "ground's texture is flipped left to right, and nothing else changes.",
             strings_of(raster::alt_names)),
        choice("filter", "How a texture shrinks with distance.", {"average", "nearest"}, "average"),
        fogged()};
}

Keys face() {
    return surface() +
           Keys{{"area", Type::area,
                 "The part of the wall that the texture covers. Less for a "
                 "decal; more, such as [0, -0.1, 1, 1.1], to overhang.",
                 Values{0.0, 0.0, 1.0, 1.0}, -1, 3},
                named("layout", "Where the piece of this name goes, if not in its usual rectangle.",
                      rect("", ""))};
}

Key wall(Text name, Text help) {
    return shaped(name, help, "wall", face(), Type::file);
}

Key ground(Text name, Text help) {
    const Key picture =
        file("picture", "A finished picture, as wide as the viewport, used as it is.");
    return shaped(name, help, "ground", surface() + Keys{picture}, Type::file);
}

Keys look() {
    const Keys sprite{
        file("image", "The picture, from the front."),
        file("back", "From behind, with the same frames."),
        file("left", "Looking to the left of the screen. Its mirror image serves for `right`."),
        file("right", "Looking to the right of the screen."),
        file("on", "In its other state: a chest open, spikes raised, a lever pulled."),
        number("height", "In walls. Unless set, it shows pixel for pixel one cell ahead.", 0.01, 8),
        number("lift", "How far above the floor it floats, in walls.", -1, 8, 0),
        fogged()};
    const Key open = file("open", "An image or folder for the open door: its frame alone.");
    return {shaped("sprite", "How it looks, standing in its cell.", "sprite", sprite + animation(),
                   Type::file),
            shaped("door", "How a door, locked door or gate looks, laid over the wall beside it.",
                   "door", face() + Keys{open}, Type::file),
            shaped("decal", "How it looks when it hangs on a wall; `open` is its other state.",
                   "door", face() + Keys{open}, Type::file)};
}

Keys tileset() {
    const Key decal = shaped("", "", "decal", face() + animation(), Type::file);
    return {
        wall("wall", "The plain wall. Whatever a tileset lacks comes from the tileset `default`."),
        ground("floor", "The plain floor."),
        ground("ceiling",
               "The plain ceiling. With a `sky` and no `ceiling`, the level is outdoors."),
        file("sky",
             "The sky, down to the horizon. A wider picture wraps round as the player turns."),
        named("walls", "Another wall, for the legend to name.", wall("", "")),
        named("floors", "Another floor.", ground("", "")),
        named("ceilings", "Another ceiling.", ground("", "")),
        named("decals", "A picture for the face of a wall.", decal),
        named("things", "How a thing looks in this tileset only.", table("", "", look())),
        file("atlas", "An AtlasMaker or `curio bake` atlas, which supplies art and perspective."),
        integer("depth", "How many cells ahead can be seen.", 1, limits::view_depth, 4),
        integer("horizon", "The first row of floor. Unless set, it follows from the walls.", 1,
                limits::screen_side),
        list_of(rect("rects", "The wall straight ahead at each distance, from near to far.")),
        file("patchwork", "Your own patchwork. Its table is the `.toml` file of the same name."),
        number("side_shade", "How much darker the sides of walls are than their fronts.", 0, 1, 0)};
}

Key fog(Text help) {
    return shaped(
        "fog", help, "fog",
        {color("color", "Black is darkness.", "#000000"),
         number("density", "How much each cell of distance hides. 0 is clear.", 0, 10, 0.38),
         number("start", "Where it begins. The wall straight ahead is at 1.", 0, 100, 1),
         boolean("dither", "Shade with an ordered pattern, for small palettes.", false)});
}

Key meaning() {
    Key entry = table("", "",
                      {text("wall", "A wall of the tileset, or \"\" for its plain one."),
                       text("floor", "A floor of the tileset."),
                       text("ceiling", "A ceiling of the tileset, or \"sky\"."),
                       text("decal", "A decal of the tileset, on every face of the wall."),
                       text("thing", "A thing that starts here."),
                       boolean("solid", "Blocks the way with no wall: a tree, a pond.", false),
                       boolean("start", "The player starts here.", false)});
    entry.whole = true;
    return entry;
}

Keys level() {
    return {file("map", "The text map."),
            generate_key(),
            text("title", "Shown on arrival."),
            text("tileset", "The tileset that it is drawn in.", "default"),
            facing("The way the player faces on arrival. Unless set, north."),
            file("palette", "A palette for this level only."),
            fog("Fog for this level only. What it leaves out comes from the game's.")};
}

Keys thing_details() {
    return {
        facing("The way it faces. On a wall, the face that it hangs on."),
        list_of(text("wires",
                     "The wired doors that a switch works, each as \"X,Y\" or \"LEVEL X,Y\".")),
        choice("signal",
               "What a switch does to them. Unless set, a lever toggles and the others open.",
               strings_of(dungeon::signal_names)),
        text(
            "to",
            "Where an exit, pit, teleporter or stairs leads: \"X,Y\", \"LEVEL\" or \"LEVEL X,Y\"."),
        text("holds", "The thing in a chest or alcove."),
        text("text", "What a sign, person or shrine says."),
        boolean("open", "A door starts open.", false)};
}

Keys preferences() {
    return {
        table("window", "",
              {integer("scale", "The window's first size, in screens. 0 suits the display.", 0, 16,
                       0),
               boolean("fullscreen", "Start in fullscreen.", false),
               boolean("aspect_4_3", "Stretch rows to the 4:3 shape of a 1990s monitor.", false)}),
        table("feel", "",
              {boolean("transitions", "Animate steps and turns. False makes them instant.", true),
               integer("transition_ms", "How long a step or turn is animated.", 16, 1000, 110),
               integer("hold_ms", "How long a button is held before it repeats.", 50, 2000, 260),
               integer("repeat_ms", "The time between repeats.", 30, 2000, 170)}),
        table("controls", "",
              {buttons("forward", "Step forward.",
                       "w up keypad-8 click-top wheel-up pad-up left-stick-up"),
               buttons("back", "Step back.",
                       "s down keypad-2 keypad-5 click-bottom wheel-down pad-down left-stick-down"),
               buttons("left", "Step left.",
                       "a keypad-4 click-bottom-left pad-left-shoulder left-stick-left"),
               buttons("right", "Step right.",
                       "d keypad-6 click-bottom-right pad-right-shoulder left-stick-right"),
               buttons("turn-left", "Turn left.",
                       "q left keypad-7 click-top-left pad-left right-stick-left"),
               buttons("turn-right", "Turn right.",
                       "e right keypad-9 click-top-right pad-right right-stick-right"),
               buttons("use", "Use what is ahead.", "space enter keypad-enter mouse-right pad-a"),
               buttons("fire", "Fire.", "f mouse-middle pad-x pad-right-trigger"),
               buttons("wait", "Let a turn pass.", "z period pad-b"),
               buttons("pack", "List the items and spells, to use one.", "i tab pad-y"),
               named("commands",
                     "The buttons for any other word of `--do`, such as \"cast:fireball\".",
                     buttons("", "", "")),
               buttons("save", "Save in the chosen slot.", "f5"),
               buttons("load", "Load the chosen slot.", "f9"),
               buttons("next-slot", "Choose the next slot, or the autosave.", "f6"),
               buttons("fullscreen", "Switch fullscreen on or off.", "f11"),
               buttons("transitions", "Switch transitions on or off.", "t"),
               buttons("quit", "Leave the game; it asks for a second press.", "escape pad-back")})};
}

Keys game() {
    return {
        version(),
        text("title", "The game's name.", "Curio"),
        list_of(file("include", "More files of these keys, so that a team can work apart.")),
        choice("movement", "Whole steps, or free movement.", {"grid", "free"}, "grid"),
        choice("clock", "Whether time waits for the player.", {"turns", "realtime"}, "turns"),
        table("screen", "",
              {pair("size", "Width and height in pixels.", 32, limits::screen_side,
                    Values{320.0, 200.0}),
               rect("viewport", "The part of the screen that shows the dungeon. Unless set, all."),
               file("palette", "Up to 256 colours. Unless set, each level's is made from its art."),
               file("border", "A picture the size of the screen, shown round the viewport.")}),
        fog("Darkness or fog, with distance."),
        named("levels", "A level. The first is the start, and each exit leads to the next.",
              table("", "", level())),
        named("tilesets", "The art and perspective for some levels.", table("", "", tileset())),
        named("things", "Something that stands in a cell.", table("", "", thing_keys() + look())),
        spawns_key(),
        named("legend", "What this character means in a text map.", meaning()),
        boolean("default_legend", "False leaves only the game's own `legend`.", true)};
}

} // namespace

const Key& game_keys() {
    static const Key keys = table("", "", game() + rule_keys() + preferences());
    return keys;
}

const Key& preference_keys() {
    static const Key keys = table("", "", Keys{version()} + preferences());
    return keys;
}

const Key& level_keys() {
    Keys faces;
    for (std::string_view name : facing_names) {
        faces.push_back(text(std::string(name), "The decal on the face that looks this way."));
    }
    static const Key keys = table(
        "", "",
        {version(), facing("The way the player faces on arrival."),
         text("ground", "A second map, laid over the first. Each character gives its cell the "
                        "`floor` and `ceiling` that the legend names for it, if any."),
         named("decals", "The wall at \"X,Y\".", table("", "", faces)),
         named("things", "The thing at \"X,Y\".", table("", "", thing_details()))});
    return keys;
}

const Key& patchwork_keys() {
    static const Key keys =
        table("", "",
              {version(),
               named("cells", "The cell of the colour \"#rrggbb\", as [steps right, steps ahead].",
                     pair("", "", -64, 64))});
    return keys;
}

} // namespace curio::game
