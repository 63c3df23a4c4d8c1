-- Points and rects as values.
on startMovie
  p = point(12, 30)
  put p
  put p.locH
  put the locV of p
  put p + point(3, -5)
  put p - point(20, 10)
  put p + 4
  put p / 5
  p.locV = 31
  put p
  r = rect(10, 20, 50, 90)
  put r.width
  put r.height
  put r[3]
  put r + rect(1, 2, 3, 4)
  put r / 4
  put rect(point(1, 2), point(8, 9))
  put inside(p, r)
  put inside(point(60, 30), r)
  put offset(r, 5, -10)
  put union(r, rect(0, 30, 20, 100))
  put intersect(r, rect(30, 0, 70, 40))
end

-- expect: point(12, 30)
-- expect: 12
-- expect: 30
-- expect: point(15, 25)
-- expect: point(-8, 20)
-- expect: point(16, 34)
-- expect: point(2, 6)
-- expect: point(12, 31)
-- expect: 40
-- expect: 70
-- expect: 50
-- expect: rect(11, 22, 53, 94)
-- expect: rect(2, 5, 12, 22)
-- expect: rect(1, 2, 8, 9)
-- expect: 1
-- expect: 0
-- expect: rect(15, 10, 55, 80)
-- expect: rect(0, 20, 50, 100)
-- expect: rect(30, 20, 50, 40)
