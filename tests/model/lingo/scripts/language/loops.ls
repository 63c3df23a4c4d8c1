-- Every form of repeat.
on startMovie
  repeat with i = 1 to 3
    put i * 10
  end repeat
  put i
  repeat with i = 2 down to 0
    put i
  end repeat
  repeat with i = 5 to 4
    put "never"
  end repeat
  repeat with v in [#p, "q", 3]
    put v
  end repeat
  n = 1
  repeat while n < 50
    n = n * 3
  end repeat
  put n
  odds = []
  repeat with i = 1 to 100
    if i mod 2 = 0 then next repeat
    if i > 7 then exit repeat
    odds.add(i)
  end repeat
  put odds
  put i
  repeat with i = 1 to 3
    s = EMPTY
    repeat with j = 1 to 9
      if j > i then exit repeat
      s = s & j
    end repeat
    put s
  end repeat
  limit = 6
  passes = 0
  repeat with i = 1 to limit
    limit = limit - 1
    passes = passes + 1
  end repeat
  put passes
  seen = []
  repeat with i = 1 to 9
    seen.add(i)
    i = i + 3
  end repeat
  put seen
end

-- expect: 10
-- expect: 20
-- expect: 30
-- expect: 4
-- expect: 2
-- expect: 1
-- expect: 0
-- expect: #p
-- expect: "q"
-- expect: 3
-- expect: 81
-- expect: [1, 3, 5, 7]
-- expect: 9
-- expect: "1"
-- expect: "12"
-- expect: "123"
-- expect: 3
-- expect: [1, 5, 9]
