global gSeed, gHits

on roll
  gSeed = (gSeed * 75 + 74) mod 65537
  if gSeed < 20000 then gHits = gHits + 1
end

on startMovie
  gSeed = 1
  gHits = 0
  repeat with i = 1 to 4000000
    roll
  end repeat
  put gHits
end
