on startMovie
  if(1)or(0)then put "tight" -- expect: "tight"
  if 0 then x = 1
  else
    x = 2
  end if
  put x -- expect: 2
  if 0 then x = 1 else x = 3
  put x -- expect: 3
  if 1 then x = 4
  end if
  repeat with k = 1 to 2 then
    x = x + k
  end repeat
  put x -- expect: 7
  case the floatPrecision of
    x - 3, 99: put "expression" -- expect: "expression"
    otherwise put "never"
  end case
  case x of
    (3 + 4):
      if x then
        put [#a: 1] -- expect: [#a: 1]
      end if
  end case
  put nearest(1, 0) -- expect: "inner"
  put outer(0, 0) -- expect: "outer"
  put outer(1, 0) -- expect: <Void>
  tell the stage
    put "told" -- expect: "told"
  end tell
  tell the stage to put "again" -- expect: "again"
  when mouseDown then beep 2
  put the mouseDownScript -- expect: "beep 2"
end

on nearest a, b
  if a then
    if b then return "b"
    else return "inner"
  end if
end

-- With the else on the inner if, the outer one would have no end.
on outer a, b
  if a then
    if b then return "b"
  else
    return "outer"
  end if
end
