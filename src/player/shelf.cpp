#include "player/shelf.hpp"

#include "base/disk.hpp"
#include "game/load.hpp"
#include "player/display.hpp"

namespace curio::player {
namespace {

std::shared_ptr<const game::Interface> built_in_interface() {
    const auto files = std::make_shared<MemoryFiles>();
    files->contents["map.txt"] = "@";
    return game::load_map(files, "map.txt").interface;
}

/// Scaled to cover `size`, and cut to it about its middle.
art::Image covering(const art::Image& cover, Size size) {
    const bool wider = cover.width() * size.height > cover.height() * size.width;
    const Size part =
        wider ? Size{std::max(1, cover.height() * size.width / size.height), cover.height()}
              : Size{cover.width(), std::max(1, cover.width() * size.height / size.width)};
    return resized(cropped(cover, Rect::of({(cover.width() - part.width) / 2,
                                            (cover.height() - part.height) / 2},
                                           part)),
                   size);
}

} // namespace

std::vector<ShelvedGame> games_in(const std::string& folder) {
    const DiskFiles disk;
    const auto holds_game = [&](const std::string& path) {
        return disk.has_file(joined(path, "game.toml"));
    };
    std::vector<ShelvedGame> games;
    if (disk.find(folder) != Files::Entry::folder || holds_game(folder)) {
        return games;
    }
    std::vector<std::string> names = disk.list(folder);
    std::sort(names.begin(), names.end());
    for (const std::string& name : names) {
        if (ShelvedGame shelved{joined(folder, name), ui::escaped(name)};
            holds_game(shelved.folder)) {
            Problems().attempt([&] {
                const game::Game game = game::open_game(shelved.folder);
                const game::Interface& interface = *game.interface;
                shelved = {shelved.folder, interface.strings.translated(game.title),
                           interface.strings.translated(interface.subtitle), interface.cover,
                           game.movement != game::Movement::grid};
            });
            games.push_back(std::move(shelved));
        }
    }
    return games;
}

Shelf::Shelf(std::vector<ShelvedGame> games, bool pixels)
    : games_(std::move(games)), pixels_(pixels), interface_(built_in_interface()),
      font_(interface_->fonts), desktop_(interface_->theme, classic_cells) {
    ui::Window& window = desktop_.open("Curio", {.anchor = {1, pixels ? 2 : 1}});
    std::vector<ui::List::Item> items;
    for (const ShelvedGame& game : games_) {
        const bool playable = pixels || !game.needs_display;
        items.push_back({game.title, playable ? "" : "needs a display",
                         [this, &game, &window, playable] {
                             if (playable) {
                                 chosen_ = game.folder;
                                 window.close();
                             }
                         },
                         !playable});
    }
    list_ = &window.content.add<ui::List>(std::move(items));
    auto& about = window.content.add<ui::Text>("", ui::Text::Options{ui::Align::middle, {34, 2}});
    window.refresh = [this, &about] {
        about.set("{grey}" + games_[static_cast<std::size_t>(list_->cursor())].subtitle);
    };
}

platform::Frame Shelf::frame(const platform::Input& input, int /*elapsed_ms*/) {
    const Size cell = pixels_ ? font_.cell() : Size{1, 1};
    const auto cell_at = [&](Point pointer) {
        return Point{pointer.x / cell.width, pointer.y / cell.height};
    };
    if (input.pointer) {
        desktop_.handle({.kind = ui::Event::Kind::hover, .at = cell_at(*input.pointer)});
    }
    for (const platform::Press& press : input.presses) {
        ui::Event event = ui::event_for(press.button, press.typed, press.shift, press.alt);
        event.at = cell_at(press.pointer);
        if (press.down) {
            desktop_.handle(event);
        } else if (event.kind == ui::Event::Kind::press) {
            desktop_.handle({.kind = ui::Event::Kind::release, .at = event.at});
        }
    }
    const game::Style backdrop = interface_->theme[game::Role::desktop];
    const game::SharedImage cover = pixels_ && desktop_.front() != nullptr
                                        ? games_[static_cast<std::size_t>(list_->cursor())].cover
                                        : nullptr;
    const Size count = pixels_ || input.room.area() == 0 ? classic_cells : input.room;
    cells_ = art::Cells(count,
                        cover ? art::Glyph{}
                              : art::Glyph{U'░', backdrop.ink, backdrop.paper, art::Emphasis::dim});
    desktop_.resize(count);
    desktop_.draw(cells_);
    if (pixels_) {
        const Size size{count.width * cell.width, count.height * cell.height};
        picture_ = cover ? covering(*cover, size) : art::Image(size);
        font_.paint(cells_, picture_);
    }
    return {.picture = &picture_, .quit = desktop_.front() == nullptr, .cells = &cells_};
}

} // namespace curio::player
