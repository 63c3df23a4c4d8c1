-- Operator binding, and logic without short-circuiting.
global gHits

on startMovie
  put 2 + 3 * 5
  put (2 + 3) * 5
  put (1 + 1) * (2 + 2)
  put 20 - 5 - 3
  put 40 / 4 / 2
  put 1 + 9 mod 4
  put 2 * 7 mod 4
  put -(4 + 5)
  put 6 - -2
  put "n" & 1 + 2
  put "a" & "b" = "ab"
  put 2 + 2 = 4
  put 3 < 4 and 5 < 6
  put 3 > 4 or 5 > 6
  put not 0 + 1
  put not 1 = 5
  put not (1 = 5)
  gHits = 0
  a = FALSE and noteHit()
  b = TRUE or noteHit()
  put [a, b]
  put gHits
end

on noteHit
  gHits = gHits + 1
  return TRUE
end

-- expect: 17
-- expect: 25
-- expect: 8
-- expect: 12
-- expect: 5
-- expect: 2
-- expect: 2
-- expect: -9
-- expect: 8
-- expect: "n3"
-- expect: 1
-- expect: 1
-- expect: 1
-- expect: 0
-- expect: 2
-- expect: 0
-- expect: 1
-- expect: [0, 1]
-- expect: 2
