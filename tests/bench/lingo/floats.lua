local function main()
  local total = 0
  for row = 0, 299 do
    for column = 0, 299 do
      local cx, cy = column / 150.0 - 1.5, row / 150.0 - 1.0
      local x, y, n = 0.0, 0.0, 0
      while n < 100 and x * x + y * y <= 4.0 do
        local t = x * x - y * y + cx
        y = 2.0 * x * y + cy
        x = t
        n = n + 1
      end
      total = total + n
    end
  end
  print("-- " .. total)
end
main()
