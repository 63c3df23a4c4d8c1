local function main()
  local words, counts, n = {}, {}, 0
  for i = 1, 2000 do words[i] = "word" .. i end
  for i = 1, 3000000 do
    local key = words[i * 7 % 2000 + 1]
    counts[key] = (counts[key] or 0) + 1
  end
  for i = 1, 300000 do
    local key = "word" .. (i % 3000)
    counts[key] = (counts[key] or 0) + 1
  end
  for _ in pairs(counts) do n = n + 1 end
  print("-- " .. n + counts["word7"])
end
main()
