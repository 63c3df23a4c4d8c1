--= frames 4
--= sprite 1 1 2 dot 100 100
--= sprite 2 1 2 box 10 10
--= sprite 1 3 4 dot 7 7
--= sprite 2 3 4 box 7 7
on exitFrame
  if the frame = 1 then
    sprite(1).loc.locH = 50.5
    sprite(1).visible = FALSE
    puppetSprite 2, TRUE
  end if
  put [sprite(1).loc, sprite(1).visible, the loc of sprite 2]
  if the frame = 3 then puppetSprite 2, FALSE
end
-- expect: [point(51, 100), 0, point(10, 10)]
-- expect: [point(51, 100), 0, point(10, 10)]
-- expect: [point(7, 7), 0, point(10, 10)]
-- expect: [point(7, 7), 0, point(7, 7)]
