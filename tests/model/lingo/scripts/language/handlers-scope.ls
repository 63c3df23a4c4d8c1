-- Calls, parameters, results, globals and abort.
global gShared

on startMovie
  put twice(21)
  put TWICE(twice(2))
  announce "bare", 1
  announce("wrapped", 2)
  put secondOf(1)
  put secondOf(1, 2, 3)
  put howMany()
  put howMany(#a, #b, #c)
  put totalOf(4, 5, 6)
  put factorialOf(6)
  twice 8
  put the result
  put leaveEarly()
  n = 1
  a = [1]
  meddle n, a
  put n
  put a
  put gShared
  storeShared 5
  put gShared
  storePrivate 6
  gPrivate = 99
  put readPrivate()
  put gPrivate
  giveUp
  put "never"
end

on twice n
  return n * 2
end twice

on announce(a, b)
  put a && b
end

on secondOf a, b
  return b
end

on howMany
  return the paramCount
end

on totalOf
  t = 0
  repeat with i = 1 to the paramCount
    t = t + param(i)
  end repeat
  return t
end

on factorialOf n
  if n < 2 then return 1
  return n * factorialOf(n - 1)
end

on leaveEarly
  exit
  return 1
end

on meddle n, a
  n = 2
  a.add(n)
end

on storeShared v
  gShared = v
end

on storePrivate v
  global gPrivate
  gPrivate = v
end

on readPrivate
  global gPrivate
  return gPrivate
end

on giveUp
  put "leaving"
  abort
end

-- expect: 42
-- expect: 8
-- expect: "bare 1"
-- expect: "wrapped 2"
-- expect: <Void>
-- expect: 2
-- expect: 0
-- expect: 3
-- expect: 15
-- expect: 720
-- expect: 16
-- expect: <Void>
-- expect: 1
-- expect: [1, 2]
-- expect: <Void>
-- expect: 5
-- expect: 6
-- expect: 99
-- expect: "leaving"
