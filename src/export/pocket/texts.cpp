// The keys, and the words on the screen.
#include "base/text.hpp"
#include "export/pocket/draft.hpp"

#include <fmt/core.h>

namespace curio::pocket {
namespace {

/// PETSCII. Letters and digits are as in ASCII's capitals.
constexpr std::string_view moves = "WDSA\x91\x1D\x11\x9D";
constexpr char fire_key = 'F';
constexpr std::size_t longest_title = 14;

struct Binding {
    char key = 0;
    int action = 0;
    /// Empty for one that the screen does not mention.
    std::string label;
};

/// The first that is free of the game's own buttons for the command, the label's letters, and the
/// digits.
char free_key(const Draft& draft, const std::vector<Binding>& bound, const std::string& command,
              const std::string& label) {
    std::string wanted = command == "fire" ? "f" : "";
    for (const std::string& button : draft.root["controls"]["commands"][command].texts()) {
        wanted += button.size() == 1 ? button : "";
    }
    for (const char letter : lower_case(wanted + label) + "1234567890bceghijklmnopqrtuxyz") {
        const char key =
            letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        const bool plain = (key >= 'A' && key <= 'Z') || (key >= '0' && key <= '9');
        if (plain && std::ranges::count(bound, key, &Binding::key) == 0) {
            return key;
        }
    }
    return '/';
}

std::vector<Binding> bind_keys(Draft& draft) {
    std::vector<Binding> bound;
    for (std::size_t move = 0; move < moves.size(); ++move) {
        bound.push_back({moves[move], static_cast<int>(move % 4)});
    }
    bound.push_back({' ', WAIT});
    int fire_action = WAIT;
    const auto bind = [&](const std::string& command, const std::string& label, int action) {
        bound.push_back({free_key(draft, bound, command, label), action, label});
    };
    for (std::size_t spell = 0; spell < draft.spells.size(); ++spell) {
        const SpellEntry& known = draft.spells[spell];
        bind(known.command, known.spell.title, FIRST_SPELL + static_cast<int>(spell));
        if (fire_action == WAIT && !known.spell.effect.shot.empty()) {
            fire_action = bound.back().action;
        }
    }
    if (draft["HAS_POTIONS"] != 0) {
        const Entry& potion = draft.entries[static_cast<std::size_t>(draft["POTION"])];
        bind("apply:" + potion.name, potion.definition->title, DRINK);
    }
    if (draft["HAS_FIRST_PERSON"] != 0) {
        bind("view", "View", VIEW);
    }
    // The joystick's button gives this key.
    if (std::ranges::count(bound, fire_key, &Binding::key) == 0) {
        bound.push_back({fire_key, fire_action});
    }
    Bytes& codes = draft.made.tables["key_codes"].bytes;
    Bytes& actions = draft.made.tables["key_actions"].bytes;
    for (const Binding& binding : bound) {
        codes.push_back(static_cast<Byte>(binding.key));
        actions.push_back(static_cast<Byte>(binding.action));
    }
    codes.push_back(0);
    actions.push_back(NO_ACTION);
    return bound;
}

/// "F:FIREBALL", for each key that has a label.
std::vector<std::string> key_help(const std::vector<Binding>& bound) {
    std::vector<std::string> help;
    for (const Binding& binding : bound) {
        if (!binding.label.empty()) {
            help.push_back(fmt::format("{}:{}", binding.key, binding.label));
        }
    }
    return help;
}

void write_text(Draft& draft, const std::string& name, std::string_view text) {
    Bytes& bytes = draft.made.tables["text_" + name].bytes = screen_codes(draft, text, "a title");
    bytes.push_back(END);
}

void write_hud(Draft& draft, const std::vector<std::string>& help) {
    const bool wide = draft.machine.screen.width >= 40;
    const bool mana = draft["HAS_MANA"] != 0;
    write_text(draft, "hp", wide ? "HP " : "HP");
    draft["HAS_WIDE_HUD"] = wide;
    if (wide) {
        write_text(draft, "most_hp", fmt::format("/{}", draft["HERO_HP"]));
    }
    if (mana) {
        write_text(draft, "mana", wide ? " MP " : " MP");
    }
    const bool spacious = wide && draft["HOME_LEVEL"] == 0;
    write_text(draft, "keys",
               spacious                           ? " KEYS "
               : wide                             ? " KEY "
               : mana || draft["HOME_LEVEL"] != 0 ? " K"
                                                  : " KEY");
    write_text(draft, "gold", spacious ? " GOLD " : " $");
    write_text(draft, "level", spacious ? " LEVEL " : wide ? " LV " : " LV");
    // With no title screen, this is the only place that says how to move.
    std::string line = draft["HAS_TITLE"] == 0 && help.size() < 2 ? " WASD:GO" : "";
    for (const std::string& entry : help) {
        line += " " + entry;
    }
    write_text(draft, "help", line);
    write_text(draft, "won", "YOU WIN! PRESS SPACE");
    write_text(draft, "lost", "YOU DIE. PRESS SPACE");
    if (draft["HAS_SHOTS"] != 0) {
        write_text(draft, "which_way", "WHICH WAY?");
    }
    if (draft["HAS_BANKING"] != 0) {
        write_text(draft, "bank", wide ? " BANK " : "/");
    }
    if (draft["ASKS_AT_EXITS"] != 0) {
        write_text(draft, "go_on",
                   wide ? "Y:GO ON  N:LEAVE AND BANK YOUR GOLD" : "Y:GO ON N:BANK, LEAVE");
    }
}

Bytes title_of(Draft& draft, const Entry& entry) {
    Bytes title = screen_codes(draft, entry.definition->title, "the title of " + entry.name);
    if (title.size() > longest_title) {
        draft.omit("things." + entry.name + ".title",
                   fmt::format("it is cut to {} letters", longest_title));
        title.resize(longest_title);
    }
    return title;
}

void write_messages(Draft& draft) {
    const std::pair<const char*, const char*> messages[] = {
        {"hits", " HITS FOR "},      {"misses", " MISSES."},
        {"takes", " TAKES "},        {"dies", " DIES."},
        {"dodges", " DODGES."},      {"found", " FOUND."},
        {"locked", " NEEDS A KEY."}, {"unlocked", " UNLOCKED."},
        {"tipped", " TIPPED OVER."}, {"no_mana", "NOT ENOUGH MANA."},
        {"no_potion", "NONE LEFT."}, {"banked", "GOLD BANKED."}};
    for (const auto& [name, text] : messages) {
        write_text(draft, name, text);
    }
    Bytes titles;
    for (std::size_t number = 0; number < draft.entries.size(); ++number) {
        const Entry& entry = draft.entries[number];
        draft.set("thing_title_low", number, static_cast<int>(titles.size() % 256));
        draft.set("thing_title_high", number, static_cast<int>(titles.size() / 256));
        if (entry.definition != nullptr && !entry.on && entry.definition != &draft.hero()) {
            const Bytes title = title_of(draft, entry);
            titles.insert(titles.end(), title.begin(), title.end());
        }
        titles.push_back(END);
        if (entry.kind == KIND_GOAL) {
            write_text(draft, "barred",
                       fmt::format("NOT WITHOUT THE {}.", entry.definition->title));
        }
    }
    draft.made.tables["titles"].bytes = titles;
}

} // namespace

void write_texts(Draft& draft) {
    const std::vector<std::string> help = key_help(bind_keys(draft));
    write_hud(draft, help);
    if (draft["HAS_MESSAGES"] != 0) {
        write_messages(draft);
    }
    if (draft["HAS_TITLE"] != 0) {
        write_pages(draft, help);
        write_text(draft, "score", "SCORE ");
        write_text(draft, "seed", " SEED ");
    }
}

} // namespace curio::pocket
