--= frames 9
--= sprite 1 1 9 tick 0 0
--= input 1 move 5 5
--= input 2 down
--= input 2 up
--= input 3 down
--= input 3 up
--= input 5 keydown a
--= input 5 keyup a
--= input 7 keydown b
--= input 7 down
--= input 7 up
--= input 7 keydown c
on startMovie
  put [the timeoutMouse, the timeoutKeyDown, the timeoutPlay, the checkBoxAccess] -- expect: [1, 1, 0, 0]
  the timeoutMouse = FALSE
  the checkBoxAccess = 1
end
on mouseUp
  put ["click", member("tick").hilite]
end
on keyDown
  put the key
  if the key = "b" then flushInputEvents()
end
on enterFrame
  if the frame = 4 or the frame = 6 then put the timeoutLapsed
end
-- expect: ["click", 1]
-- expect: ["click", 1]
-- expect: 6
-- expect: "a"
-- expect: 2
-- expect: "b"
