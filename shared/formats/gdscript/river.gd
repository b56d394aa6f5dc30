# A tile is an id with these bits, as in Tiled. The diagonal flip (Godot's transpose) comes first.
const FLIP_X = 0x80000000
const FLIP_Y = 0x40000000
const FLIP_DIAGONAL = 0x20000000
const ID_BITS = 0x0fffffff


# The tiles of a river, as result[row][column]: a list, bottom tile first. Row 0 is the river's start, at the
# bottom of the screen. The river is taken to run straight on after its last row.
static func tile_terrain(terrain):
	var rows = terrain["rows"]
	var caches = {}
	var result = []
	for span in terrain.get("spans", [{"from": 0, "to": rows.size(), "biome": null}]):
		var rule_set = BIOMES[span["biome"]]["rules"] if BIOMES.has(span["biome"]) else 0
		if not caches.has(rule_set):
			caches[rule_set] = {}
		for row in range(int(span["from"]), int(span["to"])):
			var lines = [rows[row + 1 if row + 1 < rows.size() else row], rows[row], rows[row - 1] if row > 0 else ""]
			result.append(_tile_row(RULE_SETS[rule_set], caches[rule_set], lines, int(terrain.get("seed", 0)), row))
	return result


# The same for any map of "#" and "~", top row first, with the river's own rules.
static func tile_map(rows, map_seed = 0):
	var cache = {}
	var result = []
	for row in range(rows.size()):
		var lines = [rows[row - 1] if row > 0 else "", rows[row], rows[row + 1] if row + 1 < rows.size() else ""]
		result.append(_tile_row(RULE_SETS[0], cache, lines, map_seed, row))
	return result


# The index in SHEETS of the art that a row of a river is drawn with.
static func sheet_at(terrain, row):
	for span in terrain.get("spans", []):
		if row >= span["from"] and row < span["to"] and BIOMES.has(span["biome"]):
			return BIOMES[span["biome"]]["sheet"]
	return 0


static func sheet_image(sheet):
	var image = Image.new()
	image.load_png_from_buffer(Marshalls.base64_to_raw(SHEETS[sheet]["png"]))
	return image


# A tile's column and row in its sheet.
static func atlas_coords(sheet, tile):
	var columns = SHEETS[sheet]["columns"]
	return Vector2((tile & ID_BITS) % columns, floor(float(tile & ID_BITS) / columns))


# `lines` is the row between its neighbours on screen, which are "" where the map ends. A neighbourhood is nine
# bits, 1 for land, column by column from the top left; `beyond` marks its squares that are off the map.
static func _tile_row(rules, cache, lines, map_seed, row):
	var key = _mix(_mix(map_seed, 0x74696c65), row)
	var columns = lines[1].length()
	var result = []
	for column in range(columns):
		var around = 0
		var beyond = 0
		for x in range(column - 1, column + 2):
			var inside = x >= 0 and x < columns
			for line in lines:
				var nearest = (line if line != "" else lines[1])[x if inside else column]
				around = around << 1 | int(nearest == "#")
				beyond = beyond << 1 | int(line == "" or not inside)
		var situation = beyond << 9 | around
		if not cache.has(situation):
			cache[situation] = _find_matches(rules, around, beyond)
		result.append(_stack(cache[situation], _mix(key, column)))
	return result


# Each rule that can apply, with the flips of the tiles that it adds. A pose is [care, land, flips].
static func _find_matches(rules, around, beyond):
	var found = []
	for rule in rules:
		var seen = around
		if rule["outside"] == "land":
			seen = around | beyond
		elif rule["outside"] == "water":
			seen = around & ~beyond
		var untestable = beyond if rule["outside"] == "none" else 0
		var flips = []
		for pose in rule["poses"]:
			if (seen & pose[0]) == pose[1] and (pose[0] & untestable) == 0 and (rule["stack"] or flips.size() == 0):
				flips.append(pose[2])
		if flips.size() > 0:
			found.append([rule, flips])
	return found


static func _stack(found, key):
	var tiles = []
	var throws = 0
	for entry in found:
		var rule = entry[0]
		if rule["chance"] < 10000:
			throws += 1
			if _mix(key, 2 * throws - 2) % 10000 >= rule["chance"]:
				continue
		var id = _pick(_mix(key, 2 * tiles.size() + 1) if rule["through"] else key, rule["variants"])
		var added = []
		for flips in entry[1]:
			added.append(id | flips)
		tiles = added + tiles
		if not rule["through"]:
			break
	return tiles


# A variant is [id, weight].
static func _pick(bits, variants):
	var total = 0
	for variant in variants:
		total += variant[1]
	var left = bits % total
	for variant in variants:
		left -= variant[1]
		if left < 0:
			return variant[0]
	return 0


# Thalweg's hash. It leaves Godot's own random numbers alone.
static func _mix(key, value):
	var bits = (key + (value + 1) * 0x9e3779b9) & 0xffffffff
	bits = ((bits ^ (bits >> 16)) * 0x21f0aaad) & 0xffffffff
	bits = ((bits ^ (bits >> 15)) * 0x735a2d97) & 0xffffffff
	return bits ^ (bits >> 15)
