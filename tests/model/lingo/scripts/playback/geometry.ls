--= sprite 1 1 1 dot 100 100
--= sprite 2 1 1 box 95 95
on startMovie
  s = sprite(1)
  put [s.rect, s.member.regPoint] -- expect: [rect(90, 90, 110, 110), point(10, 10)]
  put the locH of sprite 1 + 8 -- expect: 108
  put [sprite 1 intersects 2, sprite 1 within 2, s.intersects(3)] -- expect: [1, 0, 0]
  s.width = 40
  put [s.rect, s.loc] -- expect: [rect(80, 90, 120, 110), point(100, 100)]
  s.rotation = 90
  put s.rect -- expect: rect(90, 80, 110, 120)
  s.rotation = 0
  s.rect = rect(31, 50, 0, 0)
  put [s.rect, s.loc] -- expect: [rect(0, 0, 31, 50), point(15, 25)]
  s.right = 41
  s.member = "box"
  put [s.width, s.member, s.memberNum] -- expect: [41, (member 1 of castLib 1), 1]
  s.foreColor = 35
  s.ink = #matte
  put [s.color, s.ink, s.locZ] -- expect: [rgb( 255, 0, 0 ), 8, 1]
  s.member = member(0)
  s.member = "bxo" -- error: There is no cast member named “bxo”. Did you mean “box”?
end
