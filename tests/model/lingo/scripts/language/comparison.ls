-- Comparing numbers, strings, symbols and lists.
on startMovie
  put 3 = 3.0
  put 3 <> 4
  put 2.5 >= 3
  put "Otter" = "oTTER"
  put "otter" <> "OTTER"
  put "otter" = "otter "
  put "apple" < "Banana"
  put "Zebra" > "ant"
  put "car" < "cart"
  put "10" < "9"
  put "10" > 9
  put 42 = "42"
  put "7" = "7.0"
  put #up = #down
  put [4, 5] = [4, 5]
  put [4, 5] = [5, 4]
  put [4, 5] = [4, 5, 6]
  put [#a: "x"] = [#a: "X"]
  put point(3, 4) = point(3, 4)
end

-- expect: 1
-- expect: 1
-- expect: 0
-- expect: 1
-- expect: 0
-- expect: 0
-- expect: 1
-- expect: 1
-- expect: 1
-- expect: 1
-- expect: 1
-- expect: 1
-- expect: 0
-- expect: 0
-- expect: 1
-- expect: 0
-- expect: 0
-- expect: 1
-- expect: 1
