-- Sorted lists and element-by-element arithmetic.
on startMovie
  a = [30, 4, 100, 2.5]
  sort a
  put a
  add a, 10
  put a
  append a, 1
  put a
  w = ["pear", "Fig", "date"]
  w.sort()
  put w
  w.add("kiwi")
  put w
  n = ["9", "10", "2"]
  sort n
  put n
  p = [#wren: 1, #crow: 2]
  sort p
  put p
  addProp p, #lark, 3
  put p
  put findPos(p, #wren)
  b = [1, 2, 3]
  put b + [10, 20, 30]
  put b + [10, 20]
  put b + 5
  put b * 2
  put 10 - b
  put b * [3, 2, 1]
  put b * 0.5
  put [9, 10, 11] / 2
  put b
end

-- expect: [2.5000, 4, 30, 100]
-- expect: [2.5000, 4, 10, 30, 100]
-- expect: [2.5000, 4, 10, 30, 100, 1]
-- expect: ["date", "Fig", "pear"]
-- expect: ["date", "Fig", "kiwi", "pear"]
-- expect: ["10", "2", "9"]
-- expect: [#crow: 2, #wren: 1]
-- expect: [#crow: 2, #lark: 3, #wren: 1]
-- expect: 3
-- expect: [11, 22, 33]
-- expect: [11, 22]
-- expect: [6, 7, 8]
-- expect: [2, 4, 6]
-- expect: [9, 8, 7]
-- expect: [3, 4, 3]
-- expect: [0.5000, 1.0000, 1.5000]
-- expect: [4, 5, 5]
-- expect: [1, 2, 3]
