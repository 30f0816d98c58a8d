#include "raster/stamp.hpp"

#include <cstring>
#include <utility>

namespace curio::raster {
namespace {

struct Cursor {
    const std::uint32_t* places;
    const std::uint8_t* pixels;
};

/// The size is a constant, so each copy is a load and a store or two, with no branch.
template <int size>
void copy_chunks(std::uint8_t* corner, Cursor& cursor, std::uint32_t count) {
    for (const std::uint32_t* end = cursor.places + count; cursor.places != end; ++cursor.places) {
        std::uint8_t* place = corner + *cursor.places;
        if constexpr (size < 32) {
            std::memcpy(place, cursor.pixels, size);
        } else {
            // memcpy alone would keep to 16 bytes at a time.
            for (int done = 0; done < size; done += 32) {
                std::uint8_t wide __attribute__((vector_size(32)));
                std::memcpy(&wide, cursor.pixels + done, 32);
                std::memcpy(place + done, &wide, 32);
            }
        }
        cursor.pixels += size;
    }
}

CURIO_WIDE void copy_all_chunks(std::uint8_t* corner, Cursor cursor, const std::uint32_t* counts) {
    [&]<std::size_t... kind>(std::index_sequence<kind...>) {
        (copy_chunks<Stamp::chunk_sizes[kind]>(corner, cursor, counts[kind]), ...);
    }
    (std::make_index_sequence<Stamp::chunk_sizes.size()>{});
}

void trim(Skyline& skyline) {
    while (!skyline.empty() && skyline.back() == 0) {
        skyline.pop_back();
    }
    const std::size_t blocks = (skyline.size() + Stamp::skyline_block - 1) / Stamp::skyline_block;
    skyline.resize(blocks * Stamp::skyline_block);
}

} // namespace

Stamp::Stamp(const Cel& cel, Point at, const Canvas& canvas) {
    cut_into_chunks(cel, at, canvas.pitch);
    measure(cel, at, canvas.horizon);
}

void Stamp::draw(std::uint8_t* corner) const {
    Cursor cursor{places_.data(), pixels_.data()};
    for (std::uint32_t run = 0; run < long_runs_; ++run, cursor.places += 2) {
        std::memcpy(corner + cursor.places[0], cursor.pixels, cursor.places[1]);
        cursor.pixels += cursor.places[1];
    }
    copy_all_chunks(corner, cursor, counts_.data());
}

void Stamp::cut_into_chunks(const Cel& cel, Point at, int pitch) {
    std::array<std::vector<Point>, chunk_sizes.size()> chunks;
    const auto place_of = [&](Point p) {
        return static_cast<std::uint32_t>((at.y + p.y) * pitch + at.x + p.x);
    };
    const auto keep_whole = [&](int y, int start, int end) {
        const std::uint32_t place = place_of({start, y});
        // Rows as wide as the screen join up into one copy.
        if (places_.empty() || places_[places_.size() - 2] + places_.back() != place) {
            places_.insert(places_.end(), {place, 0});
            ++long_runs_;
        }
        places_.back() += static_cast<std::uint32_t>(end - start);
        pixels_.insert(pixels_.end(), &cel[{start, y}], &cel[{start, y}] + (end - start));
    };
    // Chunks of one run may overlap, since they agree on the pixels that they share. So the end
    // of a run takes one chunk that reaches back, not several smaller ones.
    const auto cut_run = [&](int y, int start, int end) {
        std::size_t kind = 0;
        while (chunk_sizes[kind] > end - start) {
            ++kind;
        }
        int x = start;
        for (; x + chunk_sizes[kind] <= end; x += chunk_sizes[kind]) {
            chunks[kind].push_back({x, y});
        }
        while (kind + 1 < chunk_sizes.size() && chunk_sizes[kind + 1] >= end - x) {
            ++kind;
        }
        if (x < end) {
            chunks[kind].push_back({end - chunk_sizes[kind], y});
        }
    };
    for (int y = 0; y < cel.height(); ++y) {
        for (int x = 0; x < cel.width(); ++x) {
            const int start = x;
            while (x < cel.width() && cel[{x, y}] != clear) {
                ++x;
            }
            if (x - start == pitch) {
                keep_whole(y, start, x);
            } else if (x > start) {
                cut_run(y, start, x);
            }
        }
    }
    for (std::size_t kind = 0; kind < chunks.size(); ++kind) {
        counts_[kind] = static_cast<std::uint32_t>(chunks[kind].size());
        for (Point chunk : chunks[kind]) {
            places_.push_back(place_of(chunk));
            pixels_.insert(pixels_.end(), &cel[chunk], &cel[chunk] + chunk_sizes[kind]);
        }
    }
}

void Stamp::measure(const Cel& cel, Point at, int horizon) {
    const int level = horizon - at.y;
    const auto opaque = [&](int x, int y) { return cel.value_or({x, y}, clear) != clear; };
    const auto add = [](Skyline& skyline, int above, int below) {
        skyline.push_back(static_cast<std::int16_t>(std::max(above, 0)));
        skyline.push_back(static_cast<std::int16_t>(std::max(below, 0)));
    };
    skyline_start_ = 2 * static_cast<std::size_t>(at.x);
    for (int x = 0; x < cel.width(); ++x) {
        int top = 0;
        int bottom = cel.height();
        while (top < bottom && !opaque(x, top)) {
            ++top;
        }
        while (top < bottom && !opaque(x, bottom - 1)) {
            --bottom;
        }
        if (top == bottom && extent_.empty()) {
            skyline_start_ += 2;
            continue;
        }
        add(extent_, top < bottom ? level - top : 0, top < bottom ? bottom - level : 0);
        int above = 0;
        int below = 0;
        while (opaque(x, level - 1 - above)) {
            ++above;
        }
        while (opaque(x, level + below)) {
            ++below;
        }
        add(solid_, above, below);
    }
    trim(extent_);
    trim(solid_);
}

} // namespace curio::raster
