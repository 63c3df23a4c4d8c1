-- A few string keys, and strings compared.
on startMovie
  sides = ["north", "east", "south", "west"]
  steps = ["north": 0, "east": 0, "south": 0, "west": 0]
  turns = 0
  repeat with i = 1 to 4000000
    side = sides[i mod 4 + 1]
    steps[side] = steps[side] + 1
    if side = "south" then turns = turns + 1
  end repeat
  put steps["west"] + turns
end
