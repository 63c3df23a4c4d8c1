-- An instruction that has met floats must still take every other kind of value.
on sums a, b, c
  return [a + b, a - b, a * b, a * b + c, a * b - c, c - a * b]
end

on orders a
  found = []
  if a < 2.5 then found.add(#less)
  if a <= 2.5 then found.add(#atMost)
  if a > 2.5 then found.add(#greater)
  if a >= 2.5 then found.add(#atLeast)
  if a <= 2 then found.add(#atMostTwo)
  if a >= 3 then found.add(#atLeastThree)
  if not (a > 0.1 and a * 2 < 6) or a + 1 = 3 then found.add(#odd)
  return found
end

on startMovie
  the floatPrecision = 1
  repeat with pass = 1 to 2
    floats = sums(1.5, 2.0, 0.5)
  end repeat
  put floats -- expect: [3.5, -0.5, 3.0, 3.5, 2.5, -2.5]
  put sums(3, 2, 1) -- expect: [5, 1, 6, 7, 5, -5]
  put sums(1.5, 2.0, 1) -- expect: [3.5, -0.5, 3.0, 4.0, 2.0, -2.0]
  put sums(1.5, 2.0, VOID) -- expect: [3.5, -0.5, 3.0, 3.0, 3.0, -3.0]
  put sums(point(1, 2), 2, 1)[4] -- expect: point(3, 5)
  put orders(2) -- expect: [#less, #atMost, #atMostTwo, #odd]
  put orders(2.5) -- expect: [#atMost, #atLeast]
  put orders(3.0) -- expect: [#greater, #atLeast, #atLeastThree, #odd]
  put orders(VOID) -- expect: [#less, #atMost, #atMostTwo, #odd]
end
