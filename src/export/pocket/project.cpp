#include "export/pocket/project.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace curio::pocket {
namespace {

struct Part {
    std::string_view name;
    /// The setting that needs it, or "" for one that every game has.
    std::string_view setting;
};

constexpr Part parts[] = {
    {"state"},
    {"bodies"},
    {"game"},
    {"stock"},
    {"sight"},
    {"hero"},
    {"effects"},
    {"monsters"},
    {"combat"},
    {"hud"},
    {"generate", "HAS_GENERATOR"},
    {"maps", "HAS_MAPS"},
    {"speeds", "HAS_SPEEDS"},
    {"potions", "HAS_POTIONS"},
    {"spells", "HAS_SPELLS"},
    {"shots", "HAS_SHOTS"},
    {"flames", "HAS_SHOTS"},
    {"survey", "HAS_SURVEY"},
    {"spikes", "HAS_SPIKES"},
    {"banking", "HAS_BANKING"},
    {"gear", "HAS_GEAR"},
    {"messages", "HAS_MESSAGES"},
    {"title", "HAS_TITLE"},
    {"sound", "HAS_SOUND"},
    {"first_person", "HAS_FIRST_PERSON"},
};

/// The character set's first two characters lie under the BASIC line.
constexpr std::size_t charset_head = 16;
constexpr int zero_page_end = 0x80;
/// The VIC-20's tape buffer, which a running game has no use for.
constexpr int tape_buffer = 0x033C;
constexpr int tape_buffer_size = 192;

/// "THING_GIANT_RAT" for "giant-rat".
std::string macro_for(const std::string& thing) {
    std::string macro = "THING_";
    for (const char c : thing) {
        const bool small = c >= 'a' && c <= 'z';
        const bool kept = (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        macro += small ? static_cast<char>(c - 'a' + 'A') : kept ? c : '_';
    }
    return macro;
}

std::string header_of(const Tables& tables) {
    std::string text =
        "// Written by curio export.\n#ifndef POCKET_GAME_H\n#define POCKET_GAME_H\n\n"
        "// A plain 0 or 1 would make cc65 warn of each branch that it leaves out.\n"
        "#define OFF (0 && way)\n#define ON (1 || way)\n\n";
    for (const auto& [name, value] : tables.settings) {
        const bool is_switch = name.starts_with("HAS_") || name.starts_with("ASKS_");
        text += fmt::format("#define {} {}\n", name,
                            !is_switch   ? std::to_string(value)
                            : value != 0 ? "ON"
                                         : "OFF");
    }
    std::set<std::string> macros;
    text += '\n';
    for (std::size_t number = 0; number < tables.things.size(); ++number) {
        const std::string& name = tables.things[number].name;
        if (!name.empty() && macros.insert(macro_for(name)).second) {
            text += fmt::format("#define {} {}\n", macro_for(name), number);
        }
    }
    return text + "\n#define SETTING(name)\n#define TABLE(name) extern const Byte name[];\n"
                  "#include \"exported.h\"\n\n#endif\n";
}

std::string settings_of(const Tables& tables, const ProjectOptions& options) {
    std::string text =
        fmt::format("; Written by curio export.\nZERO_PAGE_END = {}\n", zero_page_end);
    for (const auto& [name, value] : tables.settings) {
        text += fmt::format("{} = {}\n", name, value);
    }
    return options.seed ? text + fmt::format("FIRST_SEED = {}\n", *options.seed) : text;
}

std::string rows_of(std::span<const Byte> bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 16) {
        text += fmt::format(
            "        .byte {}\n",
            fmt::join(bytes.subspan(at, std::min<std::size_t>(16, bytes.size() - at)), ", "));
    }
    return text;
}

std::string assembly_of(const Tables& tables, const Machine& machine) {
    std::string text = "; Written by curio export. runtime/exported.h says what each table is.\n";
    for (const auto& [name, table] : tables.tables) {
        const std::span<const Byte> bytes = table.bytes;
        if (name == "charset") {
            text +=
                fmt::format("\n        .export _charset := {}, charset_head\n"
                            "        .segment \"CHARSET\"\n{}        .rodata\ncharset_head:\n{}",
                            machine.start - 1, rows_of(bytes.subspan(charset_head)),
                            rows_of(bytes.first(charset_head)));
        } else {
            text += fmt::format("\n        .rodata\n        .export _{} := * - {}\n{}", name,
                                table.first, rows_of(bytes));
        }
    }
    return text;
}

/// Every function of pocket.h, and every table. cc65 leaves some of the code that a setting rules
/// out in the program, where it is never run but must still link.
std::string weak_symbols() {
    std::string text;
    const auto add = [&](std::string_view name) {
        text += fmt::format("    _{}: type = weak, value = nothing;\n", name);
    };
    for (const std::string_view line : split(runtime_file("runtime/pocket.h"), '\n')) {
        if (line.starts_with("void ") || line.starts_with("Byte ")) {
            add(line.substr(5, line.find('(') - 5));
        }
    }
#define SETTING(name)
#define TABLE(name) add(#name);
#include "pocket/runtime/exported.h"
    return text;
}

std::string configuration_of(const Machine& machine, const ProjectOptions& options) {
    const int top = machine.end - machine.map_bytes;
    const int end = options.stack ? top - *options.stack : 0x10000;
    return fmt::format(
        R"(# Written by curio export. Variables are part of the file, so they start as zeros.
SYMBOLS {{
    __STACK_TOP__: type = export, value = ${top:04X};
    # A hook that is not there does nothing, and nor does a feature that is left out.
    nothing: type = import;
{weak}}}
MEMORY {{
    ZP:       file = "", start = $0002, size = ${zp:04X};
    TAPE:     file = "", start = ${tape:04X}, size = ${tape_size:04X};
    LOADADDR: file = %O, start = ${load:04X}, size = $0002;
    # The C stack has what lies between the end of this and its top.
    MAIN:     file = %O, start = ${start:04X}, size = ${size:04X};
}}
SEGMENTS {{
    ZEROPAGE: load = ZP, type = zp;
    LOADADDR: load = LOADADDR, type = ro;
    BASIC:    load = MAIN, type = ro;
    CHARSET:  load = MAIN, type = ro, optional = yes;
    STARTUP:  load = MAIN, type = ro;
    CODE:     load = MAIN, type = ro;
    RODATA:   load = MAIN, type = ro;
    DATA:     load = MAIN, type = rw;
    BSS:      load = MAIN, type = rw;
    LOW:      load = {low};
}}
)",
        fmt::arg("top", top), fmt::arg("weak", weak_symbols()), fmt::arg("zp", zero_page_end - 2),
        fmt::arg("tape", tape_buffer), fmt::arg("tape_size", tape_buffer_size),
        fmt::arg("load", machine.start - 2), fmt::arg("start", machine.start),
        fmt::arg("size", end - machine.start),
        fmt::arg("low", machine.name == "vic20" ? "TAPE, type = bss" : "MAIN, type = rw"));
}

std::string makefile_of(const Project& project, const Machine& machine) {
    std::string objects;
    for (const Project::Unit& unit : project.units) {
        objects += " \\\n\t" + with_ending(unit.path, ".o");
    }
    const auto line = [](const CommandLine& words) {
        return fmt::format("\t{}\n", fmt::join(words, " "));
    };
    return fmt::format("# Written by curio export. It needs only cc65 and make.\nOBJECTS ={}\n"
                       "HEADERS = $(wildcard */*.h */*.inc)\n\n{}: $(OBJECTS) link.cfg\n{}\n"
                       "%.o: %.c $(HEADERS)\n{}{}\n%.o: %.s $(HEADERS)\n{}",
                       objects, program_file, line(link_command(machine, {"$(OBJECTS)"})),
                       line(compile_command(machine, "$<", "$*.asm")),
                       line(assemble_command(machine, "$*.asm", "$@")),
                       line(assemble_command(machine, "$<", "$@")));
}

/// The values of the settings that a file of the runtime mentions.
std::string key_of(std::string_view text, const Tables& tables) {
    std::string key;
    for (const auto& [name, value] : tables.settings) {
        key += text.find(name) != text.npos ? fmt::format(" {}", value) : "";
    }
    return key;
}

} // namespace

Project make_project(const game::Game& game, const Machine& machine, const Tables& tables,
                     const ProjectOptions& options) {
    Project project;
    const auto copy = [&](const std::string& path) { project.files[path] = runtime_file(path); };
    const auto add = [&](const std::string& path) {
        copy(path);
        project.units.push_back({path, key_of(project.files[path], tables)});
    };
    for (const char* header :
         {"runtime/pocket.h", "runtime/numbers.h", "runtime/exported.h", "6502/machine.inc"}) {
        copy(header);
    }
    for (const std::string_view name :
         std::initializer_list<std::string_view>{"start", machine.name, "cells", "dice", "print"}) {
        add(fmt::format("6502/{}.s", name));
    }
    for (const Part& part : parts) {
        if (part.setting.empty() || tables.settings.at(std::string(part.setting)) != 0) {
            add(fmt::format("runtime/{}.c", part.name));
        }
    }
    const std::string& header = project.files["game/game.h"] = header_of(tables);
    project.files["game/settings.inc"] = settings_of(tables, options);
    project.units.push_back(
        {"game/tables.s", project.files["game/tables.s"] = assembly_of(tables, machine)});
    for (const game::Pocket::Source& hook : game.pocket->hooks) {
        project.files["hooks/" + hook.name] = hook.text;
        if (hook.name.ends_with(".c")) {
            project.units.push_back({"hooks/" + hook.name, header});
        }
    }
    project.files["link.cfg"] = configuration_of(machine, options);
    project.files["Makefile"] = makefile_of(project, machine);
    return project;
}

CommandLine compile_command(const Machine& machine, const std::string& source,
                            const std::string& assembly) {
    // After `--x; if (!x)`, the step OptTest2 takes the accumulator for 0 when it is not.
    return {"cc65",     "-t",   std::string(machine.name),
            "-Os",      "-Cl",  "--disable-opt",
            "OptTest2", "-I",   "runtime",
            "-I",       "game", "-o",
            assembly,   source};
}

CommandLine assemble_command(const Machine& machine, const std::string& assembly,
                             const std::string& object) {
    return {"ca65", "-t",    std::string(machine.name), "-I", "6502", "-I", "game", "-o",
            object, assembly};
}

CommandLine link_command(const Machine& machine, const std::vector<std::string>& objects) {
    CommandLine words{"ld65", "-C",          "link.cfg", "-m",        map_file,
                      "-Ln",  "game.labels", "-o",       program_file};
    words.insert(words.end(), objects.begin(), objects.end());
    words.push_back(std::string(machine.name) + ".lib");
    return words;
}

} // namespace curio::pocket
