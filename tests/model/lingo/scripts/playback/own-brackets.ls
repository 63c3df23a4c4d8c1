on startMovie
  grid = new(script "Doubler")
  grid[2] = 5
  put [grid[2], grid.pItems] -- expect: [11, [0, 10]]
  plain = new(script "Plain")
  plain[#pSize] = 3
  put plain[#pSize] -- expect: 3
end
--= parent Doubler
property pItems
on new me
  pItems = []
  return me
end
on setAt me, position, value
  pItems[position] = 2 * value
  return "passed over"
end
on getAt me, position
  return pItems[position] + 1
end
--= parent Plain
property pSize
