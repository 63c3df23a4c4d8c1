-- Comments, continuation marks, letter case, constants and literals.
on startMovie
  put 1 -- the rest of this line is ignored
  put "a -- b"
  put 2 + \
    3
  put 10 * ¬
    4
  tally = 6
  put TALLY
  PUT Tally + 1
  put TRUE
  put false
  put EMPTY
  put "<" & SPACE & ">"
  put charToNum(QUOTE)
  put charToNum(RETURN)
  put charToNum(TAB)
  put VOID
  put PI
  put length("a\nb")
  put 1.5e3
  put #quince
  put #quince = #QUINCE
end startMovie

-- expect: 1
-- expect: "a -- b"
-- expect: 5
-- expect: 40
-- expect: 6
-- expect: 7
-- expect: 1
-- expect: 0
-- expect: ""
-- expect: "< >"
-- expect: 34
-- expect: 13
-- expect: 9
-- expect: <Void>
-- expect: 3.1416
-- expect: 4
-- expect: 1500.0000
-- expect: #quince
-- expect: 1
