#include "base/random.hpp"
#include "base/suggest.hpp"
#include "playtest/bot.hpp"

namespace curio::playtest {
namespace {

using rules::Verb;

/// A walk at random need never end, and that says nothing about the game.
constexpr rules::Ticks longest_game = rules::Ticks{3000} * rules::ticks_a_turn;

class Monkey : public Bot {
public:
    Monkey(const Witness& witness, std::uint64_t seed)
        : witness_(witness), dice_(seed, "bot"), spells_(keys_of(witness.rules().spells)),
          commands_(keys_of(witness.rules().commands)) {
        for (const auto& [name, thing] : witness.things()) {
            if (thing.type.kind == dungeon::Kind::item) {
                items_.push_back(name);
            }
        }
    }

    void decide(Orders& orders) override {
        orders.gives_up = witness_.now() >= longest_game;
        orders.ticks = dice_.between(1, 2 * rules::ticks_a_turn);
        rules::Command command{any_verb()};
        const Verb verb = command.verb;
        if (const std::vector<std::string>* names = names_for(verb)) {
            command = names->empty() ? rules::Command{} : rules::Command{verb, dice_.pick(*names)};
        } else if (verb >= Verb::choose && verb <= Verb::rank) {
            const auto& question = witness_.question();
            const auto count = question ? question->options.size() : witness_.self().members.size();
            command.number = dice_.between(1, static_cast<int>(count) + 1);
        } else if (verb == Verb::aim || verb == Verb::move) {
            command.verb = witness_.on_grid() ? Verb::aim : verb;
            command.way.x = dice_.between(-9, 9);
            command.way.y = dice_.between(-9, 9);
        }
        orders.add(std::move(command));
    }

private:
    /// Walking, using and choosing get it somewhere, so they come up most.
    Verb any_verb() {
        constexpr std::array common{Verb::north,   Verb::east,    Verb::south, Verb::west,
                                    Verb::forward, Verb::forward, Verb::use,   Verb::fire};
        if (witness_.question() && dice_.percent(70)) {
            return Verb::choose;
        }
        return dice_.percent(70)
                   ? dice_.pick(common)
                   : static_cast<Verb>(dice_.below(static_cast<int>(Verb::custom) + 1));
    }

    const std::vector<std::string>* names_for(Verb verb) const {
        if (verb == Verb::cast || verb == Verb::custom) {
            return verb == Verb::cast ? &spells_ : &commands_;
        }
        return verb >= Verb::apply && verb <= Verb::drop ? &items_ : nullptr;
    }

    const Witness& witness_;
    Random dice_;
    std::vector<std::string> spells_;
    std::vector<std::string> commands_;
    std::vector<std::string> items_;
};

} // namespace

std::unique_ptr<Bot> make_monkey(const Witness& witness, std::uint64_t seed) {
    return std::make_unique<Monkey>(witness, seed);
}

} // namespace curio::playtest
