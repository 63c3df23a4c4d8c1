local function main()
  local sides = {"north", "east", "south", "west"}
  local steps, turns = {north = 0, east = 0, south = 0, west = 0}, 0
  for i = 1, 4000000 do
    local side = sides[i % 4 + 1]
    steps[side] = steps[side] + 1
    if side == "south" then turns = turns + 1 end
  end
  print("-- " .. steps["west"] + turns)
end
main()
