on startMovie
  a = [1]
  a.add(a)
  b = [1]
  b.add(b)
  put a = a -- expect: 1
  put [value("string(a)"), value("a = b"), value("a <= b"), value("a + 1"), value("duplicate(a)"), value("sort([a, b])")] -- expect: [<Void>, <Void>, <Void>, <Void>, <Void>, <Void>]
  put a -- error: Does a list contain itself?
end
