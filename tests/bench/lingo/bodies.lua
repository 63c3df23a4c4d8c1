local sqrt = math.sqrt
local function main()
  local all = {}
  for i = 1, 12 do all[i] = {x = math.cos(i) * i, y = math.sin(i) * i, vx = 0.0, vy = 0.0} end
  for _ = 1, 8000 do
    for i = 1, #all do
      local a = all[i]
      for j = 1, #all do
        local b = all[j]
        local dx, dy = b.x - a.x, b.y - a.y
        local d = sqrt(dx * dx + dy * dy + 4.0)
        a.vx = a.vx + dx / (d * d * d)
        a.vy = a.vy + dy / (d * d * d)
      end
    end
    for i = 1, #all do
      local a = all[i]
      a.x = a.x + a.vx * 0.0001
      a.y = a.y + a.vy * 0.0001
    end
  end
  print("-- " .. math.floor(math.abs(all[1].x) * 100 + 0.5))
end
main()
