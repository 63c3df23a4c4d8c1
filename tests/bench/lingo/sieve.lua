local function main()
  local found = 0
  for _ = 1, 10 do
    local flags = {}
    for i = 1, 300000 do flags[i] = true end
    for i = 2, 300000 do
      if flags[i] then
        found = found + 1
        local k = i + i
        while k <= 300000 do
          flags[k] = false
          k = k + i
        end
      end
    end
  end
  print("-- " .. found)
end
main()
