local DASH_REST = 4
local TURNS_A_VOLLEY = 11

function welcome()
  curio.after(16, "teach_the_dash")
end

function teach_the_dash()
  curio.say("{gold}Shift{/} dashes. Quiet every monster, and the way on opens.")
end

function dash(player)
  if curio.time() >= (state.next_dash or 0) then
    curio.move(player, "forward", 2.5)
    state.next_dash = curio.time() + DASH_REST
  end
end

function seek(shot)
  if curio.stat(curio.player, "homing") > 0 then
    local prey = curio.nearest{kind = "monster", near = shot, radius = 3, in_sight = true}
    if prey then
      curio.aim(shot, prey)
    end
  end
end

function count_the_fallen(thing)
  if curio.get(thing).kind ~= "monster" then
    return
  end
  local left = #curio.find{kind = "monster"}
  -- One blast can fell the last two.
  if left == 0 and not curio.nearest{name = "freed-book"} then
    curio.spawn("freed-book", curio.get(thing).cell)
    curio.say("Silence, at last. The way on is open.")
  elseif left == 1 then
    curio.say("One more is still at large.")
  end
end

local function ring_of_hexes(index, count, twist)
  local at = curio.get(index)
  for i = 1, count do
    local angle = 2 * math.pi * (i + twist) / count
    curio.shoot(index, "hex", {x = at.x + math.cos(angle), y = at.y + math.sin(angle)})
  end
end

-- It fires rings of hexes, and calls tomes. At half health it reddens, and does more of both.
function index_acts(index)
  local it = curio.get(index)
  if curio.time() % TURNS_A_VOLLEY ~= 0 or not curio.sees(index, curio.player) then
    return
  end
  local angry = it.hp * 2 < it.max_hp
  ring_of_hexes(index, angry and 18 or 12, math.random(0, 1) / 2)
  if #curio.find{name = "monster"} < (angry and 4 or 1) then
    curio.spawn("monster", {x = it.x + 1, y = it.y + 1})
  end
  if angry then
    curio.tint(index, "#ff9090")
  end
end
