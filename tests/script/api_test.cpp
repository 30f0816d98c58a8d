#include "script/scripted.hpp"

namespace curio::test {
namespace {

const std::string statue = "things.statue = { kind = 'monster', hp = 5, speed = 0, sight = 0 }\n"
                           "legend.s.thing = 'statue'\n";

CURIO_IN_EVERY_MODE(LuaApi);

TEST_P(LuaApi, HooksAreToldWhoDidWhat) {
    Scene scene = scripted(
        {"#######", "#@r.s.#", "#######"}, R"(
        local function name(id) return id and curio.get(id).name end
        function begin(me) print("start", me) end
        function trodden(rug, by) print("enter", name(rug), name(by)) end
        function used(rug, by) print("use", name(rug), name(by)) end
        function ouch(victim, by, damage) print("hit", name(victim), name(by), damage) end
        function died(it, by) print("death", name(it), name(by), curio.get(it).gone) end
        function go(me) curio.hurt(curio.nearest{name = "statue"}, 9, me) end)",
        statue + "hooks = { start = 'begin', hit = 'ouch', death = 'died' }\n"
                 "things.rug.kind = 'plate'\n"
                 "things.rug.hooks = { enter = 'trodden', use = 'used' }\nlegend.r.thing = 'rug'",
        GetParam());
    EXPECT_EQ(heard(scene.play("east use go")), "start 1\nenter rug player\nuse rug player\n"
                                                "hit statue player 9\ndeath statue player true");
}

TEST(LuaTint, LastsFromLevelToLevelUntilItIsTakenOff) {
    Scene scene = scripted({"#####", "#@>.#", "#####"}, R"(
        function go(me) curio.tint(me, curio.level() == "here" and "#80c0ff" or nil) end)",
                           "levels.below.map = 'here.txt'");
    const auto tint = [&] { return rules::tint_of(scene.session.world(), rules::player_id); };
    EXPECT_EQ(scene.play("go east").level(), "below");
    EXPECT_EQ(tint(), 0x80c0ff);
    scene.play("go");
    EXPECT_EQ(tint(), 0xffffff);
    EXPECT_TRUE(says(output_of("curio.tint(me, 'blue')"), "tint: \"blue\" is not a colour"));
}

TEST_P(LuaApi, TurnsAndTimersKeepTheSameTimeInEveryMode) {
    Scene scene = scripted(hall, R"(
        function each_turn() state.turns = (state.turns or 0) + 1 end
        function ring(what) print(what.word, curio.time()) end
        function never() print("never") end
        function go()
          print(state.turns)
          curio.after(2, "ring", {word = "later"})
          curio.after(0, "ring", {word = "now"})
          curio.after(1, "never")
          curio.cancel("never")
        end)",
                           "hooks.turn = 'each_turn'", GetParam());
    EXPECT_EQ(heard(scene.play("wait*3 go wait*4")), "3\nnow 3\nlater 5");
}

TEST_P(LuaApi, FindsOldestFirstAndNearest) {
    EXPECT_EQ(output_of(R"(
        local function xs(filter)
          local list = {}
          for i, id in ipairs(curio.find(filter)) do list[i] = curio.get(id).x end
          return table.concat(list, ",")
        end
        print(xs{kind = "monster"}, xs{name = "statue", radius = 2}, xs{near = me, in_sight = true})
        print(xs{near = {x = 8, y = 1}, radius = 1}, xs{kind = "player"}, xs{near = 999})
        print(curio.get(curio.nearest{kind = "monster"}).x, curio.nearest{kind = "pit"})
        print(curio.sees(me, {x = 8, y = 1}), curio.solid{x = 7, y = 1}, curio.solid(me)))",
                        {"##########", "#s..@.s#s#", "##########"}, statue, GetParam()),
              "1,6,8 6 1,6\n8 4 \n6 nil\nfalse true false");
}

TEST_P(LuaApi, SpawnsAndMovesOnlyWhereThereIsRoom) {
    EXPECT_EQ(output_of(R"(
        print(curio.spawn("statue", me), curio.spawn("key", {x = 0, y = 0}), curio.spawn("key", {x = -9, y = 1}))
        local it = curio.spawn("statue", {x = 6, y = 1})
        print(curio.move(it, {x = 4, y = 1}, 5), curio.get(it).x)
        print(curio.move(me, "east", 7), curio.get(me).cell.x)
        print(curio.teleport(me, it), curio.teleport(me, {x = 8, y = 1}), curio.get(me).x)
        curio.aim(it, me)
        curio.remove(it)
        print(curio.get(it).facing, curio.move(it, "west"), #curio.find{name = "statue"}))",
                        hall, statue, GetParam()),
              "nil nil nil\ntrue 4\nfalse 3\nfalse true 8\neast false 0");
}

TEST_P(LuaApi, AMoveEndsAtAnExit) {
    Scene scene = scripted({"#######", "#@.>.$#", "#######"},
                           "function go(me) curio.move(me, 'east', 4) end", "", GetParam());
    EXPECT_EQ(scene.play("go").outcome(), rules::Outcome::won);
    EXPECT_EQ(scene.where(), (Point{3, 1}));
}

TEST_P(LuaApi, AMonsterShootsAndABarrelBursts) {
    Scene scene =
        scripted({"##########", "#@..s..0.#", "##########"}, R"(function go(me)
          curio.shoot(curio.nearest{name = "statue"}, "dart", me)
          curio.hurt(curio.nearest{kind = "barrel"}, 1)
        end)",
                 statue + "things.dart = { kind = 'shot', attack.damage = 2 }", GetParam());
    scene.play("go wait");
    EXPECT_EQ(scene.damage_from("statue", "player"), 2);
    EXPECT_EQ(scene.count(rules::Happening::exploded), 1);
}

TEST(LuaApiOnGrid, HealthAndStatuses) {
    EXPECT_EQ(output_of(R"(
        curio.hurt(me, 6) curio.heal(me, 2) curio.afflict(me, "rage")
        local hero = curio.get(me)
        print(hero.hp, hero.max_hp, hero.statuses.rage, curio.stat(me, "might"))
        curio.cure(me, "rage")
        print(curio.get(me).statuses.rage, curio.stat(me, "might")))",
                        hall,
                        "stats.might = 'Might'\nstatuses.rage = { turns = 4, stats.might = 2 }"),
              "6 10 4 2\nnil 0");
}

TEST(LuaApiOnGrid, ItemsGoldAndDoors) {
    EXPECT_EQ(output_of(R"(
        curio.give("rope", 3) curio.give("key") curio.give("gate-key-b") curio.earn(7)
        print(curio.take("rope", 4), curio.take("rope", 2), curio.count("rope"))
        print(curio.take("key"), curio.count("key"), curio.take("gate-key-b"), curio.count("gate-key-b"))
        print(curio.pay(8), curio.pay(3), curio.gold())
        local door = curio.nearest{kind = "locked-door"}
        curio.open(door) print(curio.get(door).open, curio.solid(door))
        curio.shut(door) print(curio.get(door).open, curio.solid(door)))",
                        {"#####", "#@+.#", "#####"}, "things.rope.kind = 'item'"),
              "false true 1\ntrue 0 true 0\nfalse true 4 0\ntrue false\nfalse true");
}

TEST(LuaApiOnGrid, AnItemsEffectTravelsAndACommandEndsTheGame) {
    Scene scene = scripted(hall, R"(
        function recall() curio.travel("town", {x = 5, y = 1}) end
        function go() if curio.level() == "town" then curio.win() else curio.give("scroll") end end)",
                           "levels.town.map = 'here.txt'\nthings.scroll = { kind = 'item', "
                           "effect.script = 'recall' }");
    EXPECT_EQ(scene.play("go apply:scroll").where(), (Point{5, 1}));
    EXPECT_EQ(scene.play("go").outcome(), rules::Outcome::won);
    EXPECT_EQ(scripted(hall, "function go() curio.lose() end").play("go").outcome(),
              rules::Outcome::lost);
}

TEST(LuaApiOnGrid, AQuestionThatInsistsMustBeAnswered) {
    Scene scene = scripted(hall, R"(
        function answer(word, number) print(word, number) end
        function go()
          print(curio.ask("Well?", {{"A", "answer"}, {"B", "answer", "bee"}}, true), curio.ask("And?", {{"C"}}))
        end)");
    EXPECT_EQ(heard(scene.play("go east choose:2")), "true false\nbee 2");
    EXPECT_EQ(scene.where(), (Point{1, 1}));
}

TEST(LuaErrors, NameTheLineAndTheLikelyFix) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"curio.spawn('barel', me)", "spawn: no thing \"barel\". Did you mean \"barrel\"?"},
        {"curio.spwan()", "there is no curio.spwan. Did you mean \"spawn\"?"},
        {"curio.find{raduis = 1}", "find: no field \"raduis\". Did you mean \"radius\"?"},
        {"curio.move(me, 'nort')", "move: no direction \"nort\". Did you mean \"north\"?"},
        {"curio.hurt(me, 1.5)", "hurt: the amount must be a whole number, not 1.5."},
        {"curio.hurt(nil, 1)", "hurt: a thing must be given by its id, not nil."},
        {"curio.teleport(me, {x = 0/0, y = 1})", "teleport: a place's x must be a number from"},
        {"curio.after(1, go)", "after: give the function's name in quotes"},
        {"curio.after(1, 'gone')", "no script defines a function \"gone\"."},
        {"curio.after(1, 'go', {print})", "the timer's argument[1] is a function."},
        {"curio.ask('?', {})", "ask: give it a list of 1 to 16 options"},
        {"curio.remove(me)", "remove: the player can't be removed."},
        {"curio.open(me)", "open: \"player\" is not a door."},
        {"curio.give('barrel')", "give: \"barrel\" can't be carried."},
        {"while true do curio.after(9, 'go') end", "after: 1000 timers are waiting"},
        {"local x = nil + 1", "attempt to perform arithmetic on a nil value"},
        {"error({})", "error() was given a table"},
        {"error('plain', 0)", "plain"}};
    for (const auto& [body, message] : mistakes) {
        EXPECT_TRUE(
            says(output_of(std::string("\n") + body), std::string("game.lua:2: ") + message));
    }
}

TEST(LuaErrors, EndOnlyTheCall) {
    Scene scene =
        scripted(hall, "function go() state.n = (state.n or 0) + 1 print(state.n) error('no') end");
    EXPECT_EQ(heard(scene.play("go go east")), "1\ngame.lua:1: no\n2\ngame.lua:1: no");
    EXPECT_EQ(scene.where(), (Point{2, 1}));
}

TEST(LuaErrors, AtLoadStopTheGame) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"function go()\n  if then\nend", "game.lua:2: unexpected symbol near 'then'"},
        {"function goo() end",
         "rules.toml:4:10: no script defines a function \"go\". Did you mean \"goo\"?"},
        {"\nstate.gold = 1", "game.lua:2: there is no `state` while the scripts load."},
        {"\nlocal roll = math.random(6)", "game.lua:2: there is no game yet"},
        {"\nwhile true do end", "game.lua:2: stopped after 10000000 steps."},
        {"\x1bLuaT", "game.lua: "},
        {"words = ('a b'):gmatch('%a') function go() end", "an iterator from pairs or gmatch"}};
    for (const auto& mistake : mistakes) {
        EXPECT_TRUE(says(error_from([&] { scripted(hall, mistake.first); }), mistake.second));
    }
}

TEST(LuaErrors, AGameWithNoScriptsHasNoneAndCanNameNone) {
    EXPECT_EQ(script::make_scripts(*game_of(hall, {})), nullptr);
    EXPECT_TRUE(says(
        error_from([] { script::make_scripts(*game_of(hall, {.rules = "hooks.turn = 'tick'"})); }),
        "rules.toml:1:14: no script defines"));
}

} // namespace
} // namespace curio::test
