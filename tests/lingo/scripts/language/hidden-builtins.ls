-- A script's handler wins over a built-in, also over those that have their own instructions.
on startMovie
  put count([1, 2]) -- expect: "mine"
  put [1, 2].count -- expect: 2
  put [1, 2].count() -- expect: 2
  stack = new(script "Stack")
  stack.add(5)
  put getAt(stack, 1) -- expect: "own 5"
  put abs(stack) -- expect: "no sign"
end

on count list
  return "mine"
end

--= parent Stack
property pTop
on add me, v
  pTop = v
end
on getAt me, i
  return "own" && pTop
end
on abs me
  return "no sign"
end
