global gSeen
property pOwn

on startMovie
  n = 1
  n = value("n + 1")
  put n -- expect: 2
  do "do " & QUOTE & "n = n * 5" & QUOTE
  do "pOwn = n" & RETURN & "gSeen = twice(n)"
  put [n, pOwn, gSeen] -- expect: [10, 10, 20]
  put [value("1 / 0"), value("nosuch(3)"), value("[1,"), value(""), value(5)] -- expect: [<Void>, <Void>, <Void>, <Void>, 5]
  put [value("3 +"), value("twice(4) apples"), value("rgb( 1, 2, 3 )")] -- expect: [3, 8, rgb( 1, 2, 3 )]
  put _global.gSeen -- expect: 20
  clearGlobals
  put gSeen -- expect: <Void>
  do "put (" -- error: In “put (”: Expected a value
end

on twice n
  return 2 * n
end
