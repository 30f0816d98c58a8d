---@meta
-- Curio's Lua API, for editors that use the Lua Language Server. Don't list it in `scripts`.
-- The manual is Curio's docs/lua.md.

---@alias Id integer
---@alias Facing "north"|"east"|"south"|"west"
---@alias Place Id|Point
---@alias Target Place|Facing|"forward"|"back"|"left"|"right"
---@alias Saved integer|string|boolean|table

---In cells. Whole numbers are the middle of a cell.
---@class Point
---@field x number
---@field y number

---A copy, made when it was asked for.
---@class Thing: Point
---@field id Id
---@field name string
---@field title string
---@field kind string
---@field cell Point Always whole numbers.
---@field facing Facing
---@field aim Point The way it looks, about one cell long.
---@field gone boolean It has just died, landed or been removed.
---@field hp? integer Of a monster, or of the whole party.
---@field max_hp? integer
---@field statuses? table<string, integer> The turns left of each.
---@field open? boolean Of a door.
---@field on? boolean A lever is down; a chest, shrine or fountain is spent.
---@field owner? Id Who fired a shot.

---@class Filter
---@field name? string
---@field kind? string
---@field near? Place Unless set, the player's position. A thing named here is left out.
---@field radius? number In cells.
---@field in_sight? boolean With no wall or shut door between.

---@class Option
---@field [1] string The label.
---@field [2]? string The function to call, as f(argument, number).
---@field [3]? Saved Its argument.

---All that lasts from one call to the next: integers, strings, booleans and tables of them.
---@type table
state = {}

curio = {}

---@type Id
curio.player = 1

---nil if it is not on this level.
---@param id Id
---@return Thing?
function curio.get(id) end

---With equipment, upgrades and statuses counted in. For the player, the active member's.
---@param id Id
---@param stat string
---@return integer?
function curio.stat(id, stat) end

---Oldest first.
---@param filter? Filter
---@return Id[]
function curio.find(filter) end

---Of two that are as near, the older.
---@param filter? Filter
---@return Id?
function curio.nearest(filter) end

---Whether no wall or shut door lies between.
---@param from Place
---@param to Place
---@return boolean
function curio.sees(from, to) end

---Whether nobody can stand on its cell.
---@param place Place
---@return boolean
function curio.solid(place) end

---nil if there is no room.
---@param name string
---@param place Place
---@return Id?
function curio.spawn(name, place) end

---With no death, drops or hooks.
---@param id Id
function curio.remove(id) end

---Goes straight towards the target. Returns false if something stopped it.
---@param id Id
---@param target? Target Forward unless given.
---@param cells? number 1 unless given.
---@return boolean
function curio.move(id, target, cells) end

---Returns false if there is no room.
---@param id Id
---@param place Place
---@return boolean
function curio.teleport(id, place) end

---Turns a thing, or steers a shot.
---@param id Id
---@param target Target
function curio.aim(id, target) end

---@param id Id The shooter.
---@param shot string
---@param target? Target Forward unless given.
---@return Id?
function curio.shoot(id, shot, target) end

---Exactly this much, to every member of a party. Sets a barrel off.
---@param id Id
---@param amount integer
---@param source? Id
function curio.hurt(id, amount, source) end

---@param id Id
---@param amount integer
function curio.heal(id, amount) end

---@param id Id
---@param status string
function curio.afflict(id, status) end

---@param id Id
---@param status string
function curio.cure(id, status) end

---Multiplies the colours of its model or sprite in the overhead view, until it is tinted again.
---@param id Id
---@param color? string Such as "#ff8080". Left out, the thing has its own colours again.
function curio.tint(id, color) end

---With no key needed.
---@param door Id
function curio.open(door) end

---@param door Id
function curio.shut(door) end

---How many of an item or key the party carries, leaving out what is worn.
---@param name string
---@return integer
function curio.count(name) end

---An item, key or treasure, as if it were picked up.
---@param name string
---@param count? integer
function curio.give(name, count) end

---Returns false, and takes none, if there are too few.
---@param name string
---@param count? integer
---@return boolean
function curio.take(name, count) end

---@return integer carried
---@return integer banked
function curio.gold() end

---@param amount integer
function curio.earn(amount) end

---From carried gold, then the bank. Returns false, and pays nothing, if there is too little.
---@param price integer
---@return boolean
function curio.pay(price) end

---@param text string
function curio.say(text) end

---Time stands still until it is answered. Returns false if another question is waiting.
---@param text string
---@param options Option[]
---@param insist? boolean The player can't walk away.
---@return boolean
function curio.ask(text, options, insist) end

---Calls the function of this name, as f(argument), once so many more turns have passed.
---@param turns number
---@param name string
---@param argument? Saved
function curio.after(turns, name, argument) end

---Drops every timer that would call the function of this name.
---@param name string
function curio.cancel(name) end

---Whole turns since the game began.
---@return integer
function curio.time() end

---The name of the level that the player is on.
---@return string
function curio.level() end

---Takes the player there once the script has returned.
---@param level string
---@param cell? Point Unless given, or if it is solid, the level's start.
function curio.travel(level, cell) end

function curio.win() end

function curio.lose() end
