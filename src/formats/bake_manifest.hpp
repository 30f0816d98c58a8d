// The atlas.json of a baked folder.
#pragma once

#include "formats/piece_folder.hpp"

namespace curio::formats {

inline constexpr const char* manifest_name = "atlas.json";
inline constexpr const char* sheet_name = "sheet.png";

struct BakeManifest {
    struct Record {
        Rect on_screen;
        Rect on_sheet;
        /// Fingerprints: of the piece as it was baked, and as it was put on the sheet.
        std::string baked;
        std::string shown;
    };

    BakedFor baked_for;
    Size sheet;
    std::map<raster::PieceId, Record> records;
};

/// Throws an Error that names `file`.
BakeManifest read_manifest(const std::string& text, const std::string& file);
std::string write_manifest(const BakeManifest& manifest);

} // namespace curio::formats
