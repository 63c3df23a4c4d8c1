--= frames 3
--= sprite 1 1 3 box 100 100
--= sprite 2 1 3 tick 300 300
--= input 1 move 110 110
--= input 1 down
--= input 1 move 210 130
--= input 1 up
--= input 2 move 305 305
--= input 2 down
--= input 2 up
on startMovie
  sprite(1).moveableSprite = TRUE
end
on stopMovie
  put member("tick").hilite
end
on exitFrame
  if the frame = 3 then put sprite(1).loc
end
-- expect: point(200, 120)
-- expect: 1
