-- Joining, searching and converting strings.
on startMovie
  put "sea" & "horse"
  put "sea" && "horse"
  put 4 & 2
  put "x" & 0.5
  put "is" && #ready
  put length("lantern")
  s = "lantern"
  put s.length
  put length(EMPTY)
  put s contains "ANT"
  put s contains "tan"
  put s starts "LAN"
  put s starts "tern"
  put offset("tern", s)
  put offset("z", s)
  put chars(s, 2, 4)
  put chars(s, 5, 99)
  put charToNum("Bz")
  put numToChar(109)
  put string([1, "b", #c])
end

-- expect: "seahorse"
-- expect: "sea horse"
-- expect: "42"
-- expect: "x0.5000"
-- expect: "is ready"
-- expect: 7
-- expect: 7
-- expect: 0
-- expect: 1
-- expect: 0
-- expect: 1
-- expect: 0
-- expect: 4
-- expect: 0
-- expect: "ant"
-- expect: "ern"
-- expect: 66
-- expect: "m"
-- expect: "[1, "b", #c]"
