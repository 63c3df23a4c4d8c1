local function main()
  local s = 0
  for i = 1, 1000000 do
    local shot = {loc = {i, 2}, speed = 3, age = 0, kind = "small"}
    shot.loc = {shot.loc[1] + shot.speed, shot.loc[2] + 1}
    if shot.kind == "small" then shot.age = shot.age + 1 end
    s = (s + shot.loc[1] + shot.age) % 1000003
  end
  print("-- " .. s)
end
main()
