-- Types, VOID, conversions, value and do.
on startMovie
  put [ilk(1), ilk(1.0), ilk("1"), ilk(#one)]
  put ilk([:]) = #propList
  put ilk(point(0, 0), #list)
  put ilk(2.5, #number)
  put [voidP(VOID), voidP(0), voidP(EMPTY)]
  put VOID + 4
  put VOID * 4
  put VOID = 0
  put "[" & VOID & "]"
  put "6" + 1
  put integer("58")
  put integer("moss")
  put float("0.75")
  put symbol("fern")
  put value("6 * 7")
  put value("[#k: [1, 2]]")
  put value("8 9")
  put value("nosuchname")
  n = 1
  do "n = n + 10"
  put n
  do "put 3" & RETURN & "put 4"
end

-- expect: [#integer, #float, #string, #symbol]
-- expect: 1
-- expect: 1
-- expect: 1
-- expect: [1, 0, 0]
-- expect: 4
-- expect: 0
-- expect: 1
-- expect: "[]"
-- expect: 7.0000
-- expect: 58
-- expect: <Void>
-- expect: 0.7500
-- expect: #fern
-- expect: 42
-- expect: [#k: [1, 2]]
-- expect: 8
-- expect: <Void>
-- expect: 11
-- expect: 3
-- expect: 4
