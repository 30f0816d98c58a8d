// Where keys lie, which is what makes a level sound.
//
// The key for a locked door lies in the region before that door, or in one earlier still. So a
// player who has looked round holds a key for every locked door in reach, and can't waste one.
// The exception costs nothing: a side room that holds its own key gives back what it took.
// A gate's key lies before the first gate with its letter, or behind a locked door beside that.
#include "dungeon/generate/passes.hpp"
#include "dungeon/generate/spots.hpp"

namespace curio::dungeon::passes {
namespace {

/// What opens off one region, and what has been hidden there.
struct Outlook {
    bool has_locks = false;
    /// A locked door bars the way on, so its key can be spent on a side room first.
    bool has_key_to_spare = false;
    /// A side room behind a locked door, which has not been put to use yet.
    Id side_room = nobody;
    bool holds_gate_key = false;
};

class Keeper {
public:
    explicit Keeper(Draft& draft)
        : draft_(draft), outlooks_(draft.regions.size()), keys_in_(draft.chambers.size()) {
        for (Id id = 1; id < draft.regions.size(); ++id) {
            const Region& region = draft.regions[id];
            Outlook& before = outlooks_[region.parent];
            before.has_locks = true;
            if (region.lock == Kind::locked_door && region.on_the_way) {
                before.has_key_to_spare = true;
            } else if (region.lock == Kind::locked_door) {
                before.side_room = id;
            }
        }
    }

    bool hide_gate_key(const Region& gate) {
        const Id side_room = std::exchange(outlooks_[gate.parent].side_room, nobody);
        if (side_room != nobody) {
            outlooks_[side_room].holds_gate_key = true;
        }
        const ThingType& key = draft_.recipe.fixtures.gate_keys[gate.letter];
        return hide(key, side_room != nobody ? side_room : gate.parent, gate.door);
    }

    bool hide_key(Id id) {
        const Region& region = draft_.regions[id];
        Outlook& before = outlooks_[region.parent];
        const bool repays = !region.on_the_way && !outlooks_[id].has_locks &&
                            !outlooks_[id].holds_gate_key && before.has_key_to_spare &&
                            draft_.random.percent(50);
        before.has_key_to_spare = before.has_key_to_spare && !repays;
        return hide(draft_.recipe.fixtures.key, repays ? id : region.parent, region.door);
    }

private:
    /// A key should take some finding: in a dead end, away from its door and from other keys.
    int merit(Id id, Point door) const {
        const Chamber& chamber = draft_.chambers[id];
        return std::min(blocks_apart(chamber.heart, door), 30) + (chamber.ways == 1 ? 20 : 0) -
               (id == draft_.first || id == draft_.last ? 40 : 0) - 50 * keys_in_[id] -
               (chamber.roomy ? 0 : 1000);
    }

    bool hide_in(Id id, const ThingType& key) {
        const Chamber& chamber = draft_.chambers[id];
        if (!chamber.roomy) {
            return false;
        }
        const Point aim =
            keys_in_[id]++ == 0 ? back_of(draft_, chamber) : any_cell(chamber.room, draft_.random);
        const auto spot = spot_near(draft_, chamber.room, aim);
        if (spot) {
            put(draft_, key, *spot);
        }
        return spot.has_value();
    }

    /// In the region, or in an earlier one if that is full.
    bool hide(const ThingType& key, Id region, Point door) {
        for (; region != nobody; region = draft_.regions[region].parent) {
            const std::vector<Id>& chambers = draft_.regions[region].chambers;
            Id best = chambers.front();
            for (int look = 0; look < 6; ++look) {
                const Id id = draft_.random.pick(chambers);
                best = merit(id, door) > merit(best, door) ? id : best;
            }
            if (hide_in(best, key) || std::any_of(chambers.begin(), chambers.end(),
                                                  [&](Id id) { return hide_in(id, key); })) {
                return true;
            }
        }
        return false;
    }

    Draft& draft_;
    std::vector<Outlook> outlooks_;
    std::vector<int> keys_in_;
};

} // namespace

bool hide_keys(Draft& draft) {
    Keeper keeper(draft);
    std::size_t letters = 0;
    for (const Region& region : draft.regions) {
        if (region.lock == Kind::gate && region.letter == letters) {
            ++letters;
            if (!keeper.hide_gate_key(region)) {
                return false;
            }
        }
    }
    for (Id id = 1; id < draft.regions.size(); ++id) {
        if (draft.regions[id].lock == Kind::locked_door && !keeper.hide_key(id)) {
            return false;
        }
    }
    return true;
}

} // namespace curio::dungeon::passes
