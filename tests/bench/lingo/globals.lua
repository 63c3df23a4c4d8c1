function roll()
  gSeed = (gSeed * 75 + 74) % 65537
  if gSeed < 20000 then gHits = gHits + 1 end
end
gSeed, gHits = 1, 0
for _ = 1, 4000000 do roll() end
print("-- " .. gHits)
