-- What is kept in `state`, timers and choices feeds back into play, so losing any of it shows.
function tally(victim, source, damage)
  state.hurt = state.hurt or {}
  state.hurt[victim] = (state.hurt[victim] or 0) + damage
  state.mark = "\0\255%"
end

function dash(player)
  state.dashes = (state.dashes or 0) + 1
  curio.move(player, "forward", state.dashes % 3 + 1)
  curio.after(5, "reward", {gold = math.random(1, 9), late = true})
end

function wager(player)
  curio.ask("Double or nothing?", {{"Double", "reward", {gold = state.dashes or 0}}, {"Nothing"}})
end

function reward(prize)
  curio.earn(prize.gold + math.random(0, 3))
end

function home_in(shot)
  local prey = curio.nearest{kind = "monster", near = shot, radius = 4}
  if prey then
    curio.aim(shot, prey)
  end
end
