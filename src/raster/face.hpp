// The geometry of one wall face on the viewport. Faces are upright, so each column of pixels shows
// one distance and one vertical line of the texture.
#pragma once

#include "raster/piece.hpp"

namespace curio::raster {

class Face {
public:
    /// `id` is a front or a side. The perspective must outlive this.
    Face(const Perspective& perspective, PieceId id) : perspective_(&perspective), id_(id) {}

    struct Column {
        /// How far across the face, from its left edge as one sees it: 0 to 1.
        double across = 0;
        double distance = 0;
        double top = 0;
        double height = 0;

        /// The pixels whose centres lie in the area.
        int first_row(Area area) const;
        int end_row(Area area) const;
    };

    Size viewport() const { return perspective_->viewport(); }
    Column column(double x) const;
    double x_at(double across) const;

    /// Where the piece that shows `area` goes. A side is cut to the viewport; a front is whole,
    /// since it slides.
    Rect rect(Area area) const;

private:
    int edge() const { return id_.cell.right < 0 ? id_.cell.right + 1 : id_.cell.right; }

    const Perspective* perspective_;
    PieceId id_;
};

/// Where any piece goes. A floor or ceiling is the whole viewport.
Rect piece_rect(const Perspective& perspective, PieceId id, Area area = {});

/// The main fronts and sides that can be seen, for both hands, near to far.
std::vector<PieceId> visible_faces(const Perspective& perspective, Area area = {});

} // namespace curio::raster
