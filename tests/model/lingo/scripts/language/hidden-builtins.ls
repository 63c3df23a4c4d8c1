-- A script's handler wins over a built-in, except over a list's when the first argument is a list.
on startMovie
  put [count(5), length("ab"), add(20, 22), max(1, 2)] -- expect: ["mine", "mine", 42, "mine"]
  basket = ["pear"]
  add(basket, "plum")
  add basket, "fig"
  do "add basket, 1"
  sort basket
  put basket -- expect: [1, "fig", "pear", "plum"]
  put [count(basket), count([#a: 1]), count(point(1, 2)), max([1, 2])] -- expect: [4, 1, 2, 2]
  put [1, 2].count -- expect: 2
  put [1, 2].count() -- expect: 2
  stack = new(script "Stack")
  stack.add(5)
  put getAt(stack, 1) -- expect: "own 5"
  put abs(stack) -- expect: "no sign"
end

on count
  return "mine"
end

on length
  return "mine"
end

on max
  return "mine"
end

on sort
  return "mine"
end

on add first, second
  return first + second
end

--= parent Stack
property pTop
on add me, v
  items = []
  add(items, v)
  pTop = items[1]
end
on getAt me, i
  return "own" && pTop
end
on abs me
  return "no sign"
end
