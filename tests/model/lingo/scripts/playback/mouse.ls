--= frames 5
--= sprite 1 1 9 box 100 100 Button
--= sprite 2 1 9 box 100 100 Listener
--= input 1 move 120 120
--= input 1 down
--= input 2 move 300 300
--= input 2 up
--= input 3 move 120 120
--= input 3 rightdown
--= input 4 move 0 0
--= input 4 down
on startMovie
  the mouseDownScript = "primary"
end
on primary
  put "primary" && the clickOn
  if the clickOn = 0 then dontPassEvent
end
on mouseDown
  put "movie mouseDown"
end
on mouseUp
  put "movie mouseUp"
end
--= behavior Button
on mouseEnter me
  put "enter"
end
on mouseWithin me
  put "within" && rollover(1) && the rollover
end
on mouseLeave me
  put "leave"
end
on mouseDown me
  put "down" && the clickLoc
  pass
end
on mouseUpOutside me
  put "outside"
end
on rightMouseDown me
  put "right"
end
--= behavior Listener
on stageMouseDown me
  put "stage"
end
-- expect: "enter"
-- expect: "stage"
-- expect: "primary 1"
-- expect: "down point(120, 120)"
-- expect: "movie mouseDown"
-- expect: "within 1 2"
-- expect: "leave"
-- expect: "outside"
-- expect: "movie mouseUp"
-- expect: "enter"
-- expect: "right"
-- expect: "within 1 2"
-- expect: "leave"
-- expect: "stage"
-- expect: "primary 0"
