--= frames 24
--= marker 30 End
--= sprite 1 1 30 box 100 100 Pad
--= input 2 move 110 110
--= input 3 down
--= input 3 up
--= input 4 keydown a
--= input 4 keyup a
--= input 5 move 400 400
--= input 5 down
--= input 5 up
--= input 6 keydown b
--= input 6 keyup b
--= input 9 down
--= input 9 up
--= input 11 move 120 90
--= input 11 down
--= input 12 move 320 190
--= input 12 up
--= input 14 move 390 190
--= input 14 down
--= input 14 up
--= input 16 move 110 110
--= input 17 down
--= input 17 up
on startMovie
  window("Tools").rect = rect(100, 100, 200, 200)
  open window "Tools"
  -- expect: #active
  -- expect: ["Tools", 1, point(10, 10)]
  -- expect: ["Tools", "a"]
  -- expect: #inactive
  -- expect: [#stage, 0]
  -- expect: [#stage, "b"]
  -- The click beside the modal window reaches nothing.
  -- expect: #active
  -- expect: rect(300, 200, 400, 300)
  -- expect: #inactive
  -- expect: #closed
  -- expect: #entered
  -- expect: [#stage, 1]
end
on exitFrame
  if the frame = 7 then window("Tools").modal = TRUE
end
on mouseUp
  put [#stage, the clickOn]
end
on keyDown
  put [#stage, the key]
end
--= behavior Pad
on mouseEnter
  if the frame > 1 then put #entered
end
--= open Tools
--= sprite 1 1 1 box 0 0 Tool
on keyDown
  put [the movieName, the key]
end
on activateWindow
  put #active
end
on deactivateWindow
  put #inactive
end
on moveWindow
  put (the activeWindow).rect
end
on closeWindow
  put #closed
end
--= behavior Tool
on mouseUp me
  put [the movieName, me.spriteNum, the mouseLoc]
end
