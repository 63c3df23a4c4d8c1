--= frames 4
--= sprite 1 1 9 box 10 10 Swapper
--= input 2 move 12 12
--= input 2 down
--= input 2 up
on startMovie
  member("box").scriptText = "on mouseUp" & RETURN & "put #released" & RETURN & "continue" & RETURN & "end"
end
on stepMovie
  put [#step, the frame]
end
on enterFrame
  if the frame = 1 then put #enter
end
on exitFrame
  put [#exit, the frame]
  if the frame = 1 then pause
end
-- expect: [#step, 1]
-- expect: #enter
-- expect: [#exit, 1]
-- expect: #released
-- expect: [#step, 2]
-- expect: [#exit, 2]
-- expect: [#step, 3]
-- expect: [#exit, 3]
--= behavior Swapper
on mouseDown me
  sprite(1).member = member("dot")
end
