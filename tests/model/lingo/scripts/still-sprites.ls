--= frames 6
--= sprite 1 1 6 box 0 0
--= input 4 move 5 5
--= input 4 down
--= input 4 up
-- A sprite that has stood still with no scripts can still be given some.
on exitFrame
  if the frame = 3 then sprite(1).scriptInstanceList.add(new(script "Late"))
end
--= behavior Late
on mouseUp me
  put #clicked
  -- expect: #clicked
end
on enterFrame me
  if the frame = 6 then put #entered
  -- expect: #entered
end
