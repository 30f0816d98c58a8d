-- The cabinet. A curio is `carried` from when it is found, and is `shown` if its finder gets home.

-- The cell of each curio's case: the garden's by the doors, then the crypt's and the grotto's.
local cases = {
  snail = {x = 4, y = 12}, acorn = {x = 6, y = 12}, egg = {x = 4, y = 11},
  firefly = {x = 6, y = 11}, rose = {x = 4, y = 10},
  owl = {x = 6, y = 10}, hourglass = {x = 4, y = 9}, bell = {x = 6, y = 9},
  skull = {x = 4, y = 8}, crown = {x = 6, y = 8},
  conch = {x = 4, y = 7}, starfish = {x = 6, y = 7}, ship = {x = 4, y = 6},
  helmet = {x = 6, y = 6}, pearl = {x = 6, y = 5},
}

function find(curio_on_floor)
  state.carried[curio.get(curio_on_floor).name] = true
end

function fall(victim)
  if victim == curio.player then
    state.carried = {}
    state.fell = true
  end
end

local function fill_cases()
  local new = 0
  for name in pairs(state.carried) do
    curio.remove(curio.nearest{name = "case", near = cases[name], radius = 0})
    curio.spawn(name .. "-case", cases[name])
    new = new + 1
  end
  state.carried = {}
  state.shown = state.shown + new
  return new
end

local function greeting(new)
  if state.fell then
    return "I pulled you out by the boots. The haul, alas, stayed behind."
  elseif new == 0 then
    return "Back in one piece! Though my cases are no fuller."
  end
  return string.format("Oh, exquisite! That fills {gold}%d of my 15{/} cases.", state.shown)
end

local function what_next(paintings)
  if paintings == 0 then
    return "Now turn round, and throw open the doors!"
  end
  return paintings == 1 and "One painting is left." or "Two paintings are left."
end

function come_home()
  -- The front doors are an exit too.
  local paintings = #curio.find{kind = "exit"} - 1
  local new = fill_cases()
  curio.take("air", curio.count("air"))
  curio.give("tea")
  if paintings == 0 then
    -- So that nobody spends the museum's last coin with nothing left to spend it for.
    curio.remove(curio.nearest{name = "pedlar"})
  end
  local words = "{orange}The Collector:{/} " .. greeting(new) .. " " .. what_next(paintings)
  curio.ask(words, {{"Drink your tea"}})
  state.fell = false
end
