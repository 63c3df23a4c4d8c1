-- set, put into/after/before, and editing chunks.
on startMovie
  set a to 3
  put a
  set a = a + 1
  put a
  put 9 into a
  put a
  b = a = 9
  put b
  set left = 5
  set right = left * 3
  put right - left
  s = "mid"
  put "<" before s
  put s
  put ">" after s
  put s
  t = s
  put 7 after t
  put t
  put s
  s = "cart"
  put "h" into char 1 of s
  put s
  put "e" after char 1 of s
  put s
  put "oo" into char 2 to 4 of s
  put s
  s = "big red bus"
  put "blue" into word 2 of s
  put s
  put "mini" before word 3 of s
  put s
  put "ger" after s.word[1]
  put s
  delete char 4 to 6 of s
  put s
  s = "n,e,s,w"
  put "up" into item 3 of s
  put s
  delete item 2 of s
  put s
end

-- expect: 3
-- expect: 4
-- expect: 9
-- expect: 1
-- expect: 10
-- expect: "<mid"
-- expect: "<mid>"
-- expect: "<mid>7"
-- expect: "<mid>"
-- expect: "hart"
-- expect: "heart"
-- expect: "hoot"
-- expect: "big blue bus"
-- expect: "big blue minibus"
-- expect: "bigger blue minibus"
-- expect: "big blue minibus"
-- expect: "n,e,up,w"
-- expect: "n,up,w"
