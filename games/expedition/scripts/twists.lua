-- What each adventure adds to the rules.

-- The garden: a magpie's peck takes a quarter of the haul, and it makes off.

function hurt(victim, attacker)
  local bird = victim == curio.player and attacker and curio.get(attacker)
  local loot = curio.gold() // 4
  if not bird or bird.name ~= "magpie" or loot == 0 then
    return
  end
  curio.remove(attacker)
  local thief = curio.spawn("thief", bird.cell)
  if thief then
    curio.pay(loot)
    state.stolen[thief] = loot
    curio.say(string.format("{red}The magpie snatches %d gold!{/} After it!", loot))
  end
end

function recover(thief)
  curio.earn(state.stolen[thief])
  curio.say(string.format("{gold}You get your %d gold back.", state.stolen[thief]))
  state.stolen[thief] = nil
end

-- The crypt: skeletons get up again.

local turns_to_rise = 6

function collapse(skeleton)
  local bones = curio.spawn("restless-bones", skeleton)
  if bones then
    curio.say("{purple}The bones twitch. Tread on them!")
    curio.after(turns_to_rise, "rise", bones)
  end
end

function scatter(bones)
  curio.remove(bones)
  curio.say("You kick the bones apart.")
end

function rise(bones)
  if curio.get(bones) and curio.spawn("risen", bones) then
    curio.remove(bones)
    curio.say("{purple}Bones rattle, and stand up.")
  end
end

-- The grotto: air runs out.

local steps_a_breath = 25
local steps_a_gasp = 6

function breathe()
  state.held = state.held + 1
  if state.held >= steps_a_breath and curio.take("air") then
    state.held = 0
    if curio.count("air") == 0 then
      curio.say("{blue}That was your last breath. Find a bubble!")
    end
  elseif state.held > steps_a_breath and state.held % steps_a_gasp == 0 then
    curio.say("{red}You are drowning!")
    curio.hurt(curio.player, 1)
  end
end
