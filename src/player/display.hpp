// The layers of a frame put together: the scene, the HUD's pictures, the HUD and the windows.
#pragma once

#include "player/hud.hpp"

namespace curio::player {

inline constexpr Size classic_cells{40, 25};

class Display {
public:
    /// The sitting must outlive this.
    explicit Display(Sitting& sitting) : sitting_(sitting), hud_(sitting) {}

    /// The window in pixels, or the terminal in cells. Empty if it is not known yet.
    Size room;
    bool ascii_only = false;

    /// Clears the screen, and sizes it for the room and the view.
    void lay_out();
    /// `viewer` is null in the text view. A scene with no picture shows through a clear one.
    /// Returns the milliseconds until it changes by itself, if it will.
    std::optional<int> draw(const Scene& scene, const Viewer* viewer);

    const art::Cells& cells() const { return cells_; }
    /// Empty in a terminal.
    const art::Image& picture() const { return picture_; }
    /// The cell under a pointer.
    Point cell_at(Point pointer) const;
    Hud& hud() { return hud_; }

private:
    Size picture_size() const;
    void draw_title();
    void lay(const art::Image& picture, Point at);

    Sitting& sitting_;
    Hud hud_;
    art::Cells cells_;
    art::Image picture_;
    /// The title's lines, for as long as the cells show them.
    std::deque<ui::Mosaic> banners_;
    /// Of the first cell, in the picture.
    Point corner_;
};

/// By how much the interface is enlarged over a scene of this many pixels.
int interface_scale(Size scene);

} // namespace curio::player
