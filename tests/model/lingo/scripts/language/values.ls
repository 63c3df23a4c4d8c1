on startMovie
  put [-2147483647 - 1] / -1 -- expect: [-2147483648]
  put [7.6 mod 3, integer(-2.5), integer("2.6"), sqrt(-4), float("x")] -- expect: [2, -3, 3, 0, "x"]
  put [VOID = "", VOID < 1, #b > #a, #up = "UP", [1, 2] < [2, 3], [1, 9] < [2, 3]] -- expect: [0, 1, 1, 1, 1, 0]
  put ["_" < "1", "1" < "a", "abc" = 0, not "", not "0", not "x"] -- expect: [1, 1, 0, 1, 1, 0]
  put rect(0, 0, 4, 3) + point(1, 2) -- expect: rect(1, 2, 5, 5)
  put [point(1, 2) + [1, 1], -point(1, 2) * 1.5] -- expect: [point(2, 3), point(-1.5000, -3.0000)]
  put [#a: 1, #b: 2] * [10, 20, 30] -- expect: [#a: 10, #b: 40]
  put [inflate(rect(5, 5, 6, 6), 1, 2), map(point(5, 5), rect(0, 0, 10, 10), rect(0, 0, 100, 50))] -- expect: [rect(4, 3, 7, 8), point(50, 25)]
  l = []
  l[3] = 1
  put l -- expect: [0, 0, 1]
  p = [#b: 1, #d: 2]
  p.sort()
  put [p["B"], p.findPosNear(#c), p[#zz]] -- expect: [1, 2, <Void>]
  c = rgb("#FF8000")
  c.blue = 16
  put [c.hexString(), c + 10, paletteIndex(255) = rgb(0, 0, 0)] -- expect: ["#FF8010", rgb( 255, 138, 26 ), 1]
  put [date(2000, 3, 1) - date(20000228), date(1999, 12, 31) + 1] -- expect: [2, date( 2000, 1, 1 )]
  the randomSeed = 7
  first = [random(1000), random(1000)]
  the randomSeed = 7
  put first = [random(1000), random(1000)] -- expect: 1
  put [#Left, #LEFT] -- expect: [#Left, #Left]
  put "pear" + 1 -- error: Expected a number, but got the string “pear”.
end
