--= sprite 1 1 1 box 95 95
on startMovie
  s = sprite(1)
  dot = member("dot")
  s.cursor = [dot, dot.number]
  put s.cursor = [dot.number, dot.number] -- expect: 1
  s.cursor = ["dot"]
  put s.cursor = [dot.number] -- expect: 1
  s.cursor = dot
  put s.cursor = dot -- expect: 1
  s.cursor = [member("tone")] -- expect: warning: A cursor can be made only of a bitmap member, so the arrow is shown.
  put s.cursor -- expect: -1
end
