on startMovie
  show -4 -- expect: [-4, <Void>]
  show (4, 2) -- expect: [4, 2]
  show (1 + 2) * 3, 1 -- expect: [9, 1]
  show (1), 2 -- expect: [1, 2]
  show [1, 2], 3 -- expect: [[1, 2], 3]
  show [1] -- expect: [[1], <Void>]
  show 1 = 1 -- expect: [1, <Void>]
  show abs(1) 2, 3 -- expect: [1, 2]
  [9].show(8) -- expect: [[9], 8]
  show 1, Â¬
    2 -- expect: [1, 2]
  put abs (-6) -- expect: 6
  put mean(3, 5) -- expect: 4
  put 1, "two" -- expect: 1 "two"
  put(7) -- expect: 7
  append the actorList(5)
  (the actorList).add(6)
  put the actorList.count -- expect: 2
  put {#blend: 50, y: 2, "a": 1, 2: 3} -- expect: [#blend: 50, #y: 2, "a": 1, 2: 3]
  n = 5
  put n .float -- expect: 5.0000
  put (n / 2.0).integer -- expect: 3
  put +2 * -n -- expect: -10
  put the sqrt of 16 -- expect: 4
  put "art\" & "x" -- expect: "art\x"
  s = "a"
  put "b"after s
  put s -- expect: "ab"
  -- a comment that goes on \
  onto a line that is not Lingo
  put "broken ¬
       string" -- expect: "broken string"
  put [.5, 2., 1e-1, 3000000000, -2147483648] -- expect: [0.5000, 2.0000, 0.1000, 3000000000.0000, -2147483648]
  put “curled” -- expect: "curled"
  put word 2 of line n - 4 of "x y" -- expect: "y"
  put line (n - 4) of "z" -- expect: "z"
end

on show a, b
  put [a, b]
end

on mean a, b
  return (a + b) / 2
end
