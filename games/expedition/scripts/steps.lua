-- What happens as the player walks: lessons, the paintings' titles, homecomings and breathing.

local under_water = {grotto = true, shallows = true, trench = true, abyss = true, temple = true}

-- Each is said once, on its cell.
local lessons = {
  lane = {
    ["9,15"] = "Press {gold}W{/} or {gold}↑{/} to follow the road.",
    ["9,13"] = "Walk into a gate to open it.",
    ["9,9"] = "{gold}Q{/} and {gold}E{/} turn; {gold}A{/} and {gold}D{/} sidestep. {gold}Space{/} opens the chest.",
    ["7,9"] = "{gold}I{/} is your pack, and {gold}H{/} drinks a potion. {gold}M{/} is the map.",
    ["6,9"] = "Walk into a foe to strike. {gold}F{/} throws a spark, and {gold}G{/} a fireball.",
    ["6,5"] = "{gold}?{/} lists every key. The Collector is waiting inside.",
  },
  hall = {
    ["5,13"] = "Fifteen cases, all empty. The Collector waits at the far end.",
    ["5,5"] = "Talk with {gold}Space{/}. Wear what you buy from the pack, {gold}I{/}.",
  },
  garden = {["10,21"] = "Fill your pockets, and find the stairs. There you may turn back."},
  grotto = {["9,12"] = "{blue}You are under water.{/} Walking uses air: catch every bubble."},
}

-- Said in front of each painting, while it can be entered.
local paintings = {
  ["3,2"] = {"garden-painting", "{green}The Garden.{/} Gentle, but its magpies steal. Step in to begin."},
  ["5,2"] = {"crypt-painting", "{purple}The Crypt.{/} Its dead do not stay down. Step in to begin."},
  ["7,2"] = {"grotto-painting", "{blue}The Grotto.{/} Your air will run short. Step in to begin."},
}

local function teach(level, cell)
  local lesson = lessons[level][cell]
  if lesson and not state.taught[level .. cell] then
    state.taught[level .. cell] = true
    curio.say(lesson)
  end
  local painting = level == "hall" and paintings[cell]
  if painting and curio.nearest{name = painting[1]} then
    curio.say(painting[2])
  end
end

function step(player)
  -- Here and not in a `start` hook, which a save from before there were scripts never calls.
  if not state.taught then
    state.carried, state.stolen, state.taught = {}, {}, {}
    state.shown, state.held = 0, 0
  end
  local level = curio.level()
  if level == "hall" and state.away then
    come_home()
  end
  state.away = level ~= "hall" and level ~= "lane"
  if lessons[level] then
    local cell = curio.get(player).cell
    teach(level, cell.x .. "," .. cell.y)
  end
  if under_water[level] then
    breathe()
  end
end
