// A game's words in another language, found by their English.
#pragma once

#include "base/problems.hpp"
#include "base/suggest.hpp"

#include <map>
#include <string_view>

namespace curio::game {

struct Game;
struct Key;

class Strings {
public:
    /// `{}` in the original stands for any text. In the translation, `{}` is the next of them and
    /// `{2}` the second. Throws an Error at `origin` if it asks for one that there is not.
    void add(const std::string& original, const std::string& translation,
             const Origin& origin = {});

    /// Finished text: whole, or else by the most exact original that it fits, with what stands for
    /// each `{}` translated in its turn. Text that fits none stays as it is.
    std::string translated(const std::string& text) const { return translated(text, 0); }
    /// An original's translation, with the blanks filled by `parts` as they are.
    std::string filled(const std::string& original, const std::vector<std::string>& parts) const;

    /// Empty if there is none.
    std::string translation_of(const std::string& original) const;
    std::vector<std::string> originals() const { return keys_of(translations_); }

private:
    std::string translated(const std::string& text, int depth) const;

    std::map<std::string, std::string> translations_;
    /// The originals with blanks, longest first.
    std::vector<std::string> patterns_;
};

/// The keys of a file of translations.
const Key& strings_keys();

/// Such a file, with every phrase of the engine and every title and text of the game, and with the
/// translations that the game has already.
std::string strings_file(const Game& game);

} // namespace curio::game
