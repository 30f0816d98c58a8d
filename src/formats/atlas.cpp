#include "formats/atlas.hpp"

#include "base/file_names.hpp"
#include "base/text.hpp"
#include "formats/image_limits.hpp"
#include "formats/images.hpp"
#include "formats/json.hpp"
#include "formats/piece_folder.hpp"

#include <fmt/core.h>

namespace curio::formats {
namespace {

using raster::Shape;

struct Tile {
    raster::PieceId id;
    Point on_screen;
    Rect on_sheet;
    JsonValue source;
};

struct Layer {
    std::string name;
    std::vector<Tile> tiles;
    /// Only the left hand is there, and the right is its mirror image.
    bool mirrored = false;
};

Shape shape_named(const std::string& word) {
    static const std::map<std::string, Shape> shapes{
        {"front", Shape::front},  {"side", Shape::side},       {"left", Shape::side},
        {"right", Shape::side},   {"ground", Shape::floor},    {"floor", Shape::floor},
        {"floors", Shape::floor}, {"ceiling", Shape::ceiling}, {"ceilings", Shape::ceiling}};
    const auto found = shapes.find(lower_case(word));
    return found == shapes.end() ? Shape::object : found->second;
}

/// x grows to the left, and y is negative ahead.
std::vector<Layer> stand_alone_layers(const JsonValue& root) {
    std::vector<Layer> layers;
    for (const JsonValue& source : root["layers"].items()) {
        Layer& layer = layers.emplace_back();
        layer.name = source.has("name") ? source["name"].text() : std::to_string(layers.size());
        layer.mirrored = !source.has("mode") || source["mode"].integer(0, 2) == 0;
        for (const JsonValue& tile : source["tiles"].items()) {
            const Point cell = tile["tile"].point();
            layer.tiles.push_back({{shape_named(tile["type"].text()), {-cell.y, -cell.x}},
                                   tile["screen"].point(),
                                   tile["coords"].rect(),
                                   tile});
        }
    }
    return layers;
}

/// x grows to the right, and z is negative ahead. A set is split into NAME_front, NAME_left and
/// NAME_right, and the layer's name is trusted over the sign of x, which is typed by hand.
std::vector<Layer> extension_layers(const JsonValue& root) {
    std::vector<Layer> layers;
    std::map<std::string, std::size_t> index_of;
    for (const auto& [full_name, source] : root["layers"].entries()) {
        const std::size_t cut = full_name.find_last_of("_- ");
        const std::string part = lower_case(full_name.substr(cut + 1));
        const Shape shape = shape_named(part);
        const bool face = shape == Shape::front || shape == Shape::side;
        const std::string name = !face                   ? full_name
                                 : cut == full_name.npos ? "wall"
                                                         : full_name.substr(0, cut);
        if (index_of.try_emplace(name, layers.size()).second) {
            layers.push_back({name});
        }
        Layer& layer = layers[index_of[name]];
        for (const JsonValue& tile : source["tiles"].items()) {
            const int x = tile["x"].integer(-64, 64);
            const int right = part == "left" ? -std::abs(x) : part == "right" ? std::abs(x) : x;
            layer.tiles.push_back({{shape, {std::abs(tile["z"].integer(-64, 64)), right}},
                                   tile["screen_coords"].point(),
                                   tile["atlas_coords"].rect(),
                                   tile});
        }
    }
    return layers;
}

bool has_shape(const Layer& layer, Shape shape) {
    return std::any_of(layer.tiles.begin(), layer.tiles.end(),
                       [&](const Tile& tile) { return tile.id.shape == shape; });
}

/// The first with fronts that is called a wall, or else the first with fronts.
const Layer& wall_layer(const std::vector<Layer>& layers, const JsonValue& root) {
    for (const char* wanted : {"wall", ""}) {
        for (const Layer& layer : layers) {
            if (has_shape(layer, Shape::front) && lower_case(layer.name).starts_with(wanted)) {
                return layer;
            }
        }
    }
    root.refuse("has no layer with the fronts of walls");
}

raster::PerspectiveOptions perspective_of(const Layer& walls, const JsonValue& root) {
    std::map<int, Rect> fronts;
    Rect drawn;
    for (const Tile& tile : walls.tiles) {
        const Rect rect = Rect::of(tile.on_screen, tile.on_sheet.size());
        if (tile.id.shape == Shape::front && tile.id.cell.right == 0) {
            fronts[tile.id.cell.ahead] = rect;
        }
        drawn = enclosing(drawn, rect);
    }
    raster::PerspectiveOptions options;
    for (int ahead = 1; fronts.contains(ahead) && ahead <= limits::view_depth; ++ahead) {
        options.walls.push_back(fronts[ahead]);
    }
    if (options.walls.empty()) {
        root.refuse(fmt::format("has no front one cell ahead in layer \"{}\"", walls.name));
    }
    options.depth = static_cast<int>(options.walls.size());
    // The extension gives no size, but its walls reach every edge, or mirror one that does.
    const Rect first = options.walls.front();
    options.viewport = {std::max(drawn.right(), first.x + first.right()), drawn.bottom()};
    if (root.has("resolution")) {
        options.viewport = {root["resolution"]["width"].integer(1, limits::screen_side),
                            root["resolution"]["height"].integer(1, limits::screen_side)};
    }
    if (!Size{limits::screen_side + 1, limits::screen_side + 1}.contains(
            {options.viewport.width, options.viewport.height}) ||
        Rect::of(options.viewport).empty()) {
        root.refuse(fmt::format("must fit a screen of {0}×{0}", limits::screen_side));
    }
    return options;
}

/// A few bytes can name the whole sheet again, or start another picture of the whole ground.
void require_few_pixels(const std::vector<Layer>& layers, Size viewport, const std::string& file) {
    std::uint64_t pixels = 0;
    for (const Layer& layer : layers) {
        for (Shape ground : {Shape::floor, Shape::ceiling}) {
            pixels += has_shape(layer, ground) ? viewport.area() : 0;
        }
        for (const Tile& tile : layer.tiles) {
            pixels += tile.on_sheet.size().area();
        }
    }
    require_pixels(pixels, limits::image_pixels, file, "its tiles", "Split it in two.");
}

/// Tiles of ground are put together into one picture of the whole floor or ceiling.
raster::Artwork artwork_of(const Layer& layer, const art::Image& sheet, Size viewport) {
    // AtlasMaker renders its lighting into the tiles.
    raster::Artwork artwork{.fogged = false};
    for (const Tile& tile : layer.tiles) {
        if (!Rect::of(sheet.size()).contains(tile.on_sheet)) {
            tile.source.refuse(
                fmt::format("lies outside the {}×{} image", sheet.width(), sheet.height()));
        }
        const art::Image image = cropped(sheet, tile.on_sheet);
        if (tile.id.shape != Shape::floor && tile.id.shape != Shape::ceiling) {
            if (raster::piece_named(name_of(tile.id)) == tile.id) {
                artwork.drawn[tile.id] = {tile.on_screen, image};
            }
            continue;
        }
        art::Image& ground = artwork.drawn[{tile.id.shape}].image;
        if (ground.empty()) {
            ground = art::Image(viewport);
        }
        art::overlay(ground, image, tile.on_screen);
        if (layer.mirrored && tile.id.cell.right != 0) {
            art::overlay(ground, flipped(image, true, false),
                         {viewport.width - tile.on_screen.x - image.width(), tile.on_screen.y});
        }
    }
    return artwork;
}

Atlas baked_atlas(const Files& files, const std::string& name, Problems& problems) {
    const PieceFolder folder = read_piece_folder(files, folder_of(name), problems, name);
    Atlas atlas{.perspective = folder.baked_for->perspective};
    const raster::Perspective perspective(atlas.perspective);
    const auto take = [&](raster::Artwork& artwork, raster::Use use) {
        artwork = {.name = files.shown(name), .area = folder.baked_for->area};
        place_pieces(folder, {}, perspective, use, artwork, problems);
    };
    const bool decal = folder.baked_for->faces == raster::Use::decal;
    take(decal ? atlas.decals["decal"] : atlas.wall, folder.baked_for->faces);
    take(atlas.floor, raster::Use::floor);
    take(atlas.ceiling, raster::Use::ceiling);
    return atlas;
}

} // namespace

Atlas read_atlas(const Files& files, const std::string& name, Problems& problems) {
    const nlohmann::json json = parse_json(files.read_text(name), files.shown(name));
    const JsonValue root(json, files.shown(name));
    if (root.has("pieces")) {
        return baked_atlas(files, name, problems);
    }
    const std::vector<Layer> layers =
        root["layers"].is_list() ? stand_alone_layers(root) : extension_layers(root);
    const Layer& walls = wall_layer(layers, root);
    const std::string sheet_name =
        file_beside(files, name, ".png", problems).value_or(with_ending(name, ".png"));
    if (!files.has_file(sheet_name)) {
        throw Error({files.shown(name)},
                    fmt::format("no image \"{}\" beside the atlas. AtlasMaker writes the two "
                                "together; keep their names alike.{}",
                                sheet_name, suggest_file(files, sheet_name)));
    }
    const art::Image sheet = read_image(files.read(sheet_name), files.shown(sheet_name));

    Atlas atlas{.perspective = perspective_of(walls, root)};
    require_few_pixels(layers, atlas.perspective.viewport, files.shown(name));
    for (const Layer& layer : layers) {
        raster::Artwork artwork = artwork_of(layer, sheet, atlas.perspective.viewport);
        artwork.name = files.shown(sheet_name);
        const bool face = has_shape(layer, Shape::front) || has_shape(layer, Shape::side);
        if (&layer == &walls) {
            atlas.wall = artwork;
        } else if (face && atlas.door.empty() && lower_case(layer.name).starts_with("door")) {
            atlas.door = artwork;
        } else if (face) {
            atlas.decals[layer.name] = artwork;
        } else if (has_shape(layer, Shape::object)) {
            atlas.objects[layer.name] = artwork;
        } else if (has_shape(layer, Shape::floor) && atlas.floor.empty()) {
            atlas.floor = artwork;
        } else if (has_shape(layer, Shape::ceiling) && atlas.ceiling.empty()) {
            atlas.ceiling = artwork;
        } else {
            problems.warn({files.shown(name)},
                          fmt::format("layer \"{}\" is not used: an atlas supplies one floor and "
                                      "one ceiling.",
                                      layer.name));
        }
    }
    return atlas;
}

} // namespace curio::formats
