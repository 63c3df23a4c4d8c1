-- Makes one call a frame with awkward values. VocabularyTest fills in the calls, and how many there are.
--= frames 10000000
--= sprite 1 1 1 dot 5 5
--= sprite 2 1 1 note 0 0
global gValues, gTried

on startMovie
  the alertHook = new(script "Forgiver")
  gTried = 0
end

on freshValues
  return [VOID, 0, 1, 2, -1, 40, the maxInteger, -2147483648, 0.5, 1e300, log(-1), EMPTY, "note", "é,b c", #left, \
    #bitmap, [], [1, 2], [[1], "a", 3, 4], [:], [#member: "tone", #ink: 8, #lineSize: -2], point(3, -4), \
    point(1e30, 1), rect(0, 0, 9, 9), rect(5, 5, -99999999, 99999999), rgb(1, 2, 3), date(1, 1, 1), sprite(1), \
    sprite(2), sprite(0), member(1), member(2), member(3), member(5), member(999), castLib(2), castLib(9), sound(1), \
    the stage, _movie, _movie.castLib, image(4, 4, 32), image(0, 3, 1), timeout("t"), xtra(1), new(xtra 1), \
    gValues[1], gValues[1].script]
end

on any
  return gValues[2][random(gValues[2].count)]
end

on anyOf type
  repeat while TRUE
    candidate = any()
    if ilk(candidate) = type then return candidate
  end repeat
end

on idle
  if gTried = 0 then gValues = [the alertHook]
  if gTried mod 500 = 0 then gValues[2] = freshValues()
  gTried = gTried + 1
  if gTried > 60 * COUNT then halt
  case gTried mod COUNT of
ARMS
  end case
end

on stopMovie
  put #finished
end

--= parent Forgiver
on alertHook
  return TRUE
end
