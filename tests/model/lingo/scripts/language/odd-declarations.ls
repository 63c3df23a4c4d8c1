-- Handlers and declarations as people really wrote them.
on startMovie
  hop
  skip
  put area(3, 4) -- expect: 12
  if TRUE then
    global gLate
  end if
  gLate = 2
  put readLate() -- expect: 2
  next 1
  set 1, 2
  put the result -- expect: 3
  play "tune"
  put the result -- expect: "tune!"
  put pLate -- expect: <Void>
  unfinished
end hop
end startMovie

on hop
end on

on skip
  nothing
on area(w, h)
  return w * h
on end
property pLate
global gLate,, gOther gThird

on readLate
  return(gLate)
end

on next me
end

on set a, b
  return a + b
end

on play what
  return what & "!"
end

on unfinished
  put "no end" -- expect: "no end"
