on startMovie
  s = 0
  repeat with i = 1 to 1000000
    shot = [#loc: point(i, 2), #speed: 3, #age: 0, #kind: #small]
    shot.loc = shot.loc + point(shot.speed, 1)
    if shot.kind = #small then shot.age = shot.age + 1
    s = (s + shot.loc.locH + shot.age) mod 1000003
  end repeat
  put s
end
