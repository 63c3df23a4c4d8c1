--= frames 2
--= sprite 1 1 9 box 10 10
on idle
  if the frame < 6 then put [#idle, the frame]
  if the frame = 1 then go 5
  if the frame = 6 then go the frame
end
on exitFrame
  put [#exit, the frame]
end
-- expect: [#idle, 1]
-- expect: [#idle, 5]
-- expect: [#exit, 5]
-- expect: [#exit, 6]
