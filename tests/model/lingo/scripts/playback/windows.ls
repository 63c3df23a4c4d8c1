--= frames 6
--= marker 9 End
global gShared
on startMovie
  gShared = [1]
  set the rect of window "Help" to rect(1, 2, 30, 40)
  help = window("help")
  help.fileName = "manual.dir"
  help.titlebarOptions.visible = FALSE
  put [help.rect, help.title, windowPresent("Help")] -- expect: [rect(1, 2, 30, 40), "Help", 0]
  put (the stage).titlebarOptions.visible -- expect: 1
  open window "Help"
  -- expect: ["manual", (window "Help"), [1]]
  -- expect: #opened
  put [gShared, windowPresent("Help"), the frontWindow] -- expect: [[1, 2], 1, (window "Help")]
  own = 5
  tell help
    put [whose(), own, the movieName] -- expect: [#manual, 5, "manual"]
    tell the stage to put whose() -- expect: #stage
    go "Index"
    member("note").text = "told"
  end tell
  tell help to there = the frame
  put [whose(), the frame, there, member("note").text = "told"] -- expect: [#stage, 1, 4, 0]
  put [leaveByReturn(), whose()] -- expect: [#manual, #stage]
  repeat with i = 1 to 2
    tell help to if i = 1 then next repeat
    tell help to exit repeat
  end repeat
  put whose() -- expect: #stage
  put [help.movie.whose(), help.movie.member("note").text, help.movie.frame] -- expect: [#manual, "told", 4]
  help.movie.member["note"].text = "set"
  _player.window["Help"].movie.go(2)
  tell help to put [field "note", the frame] -- expect: ["set", 2]
  tell window "Absent" to put #unheard -- expect: warning: The movie “Absent” cannot be opened: there is none
  forget window "Absent"
end
on whose
  return #stage
end
on leaveByReturn
  tell window "Help" to return whose()
end
on exitFrame
  help = window("Help")
  case the frame of
    2:
      tell help to abort
    3:
      put [whose(), help.movie.frame > 2] -- expect: [#stage, 1]
      close help -- expect: #closed
      gShared = help.movie.frame
    4:
      put help.movie.frame - gShared -- expect: 0
      the windowList = []
    5:
      -- expect: #stopped
      put windowPresent("Help") -- expect: 0
      tell 3 to beep -- error: a window
  end case
end
--= open manual
--= marker 4 Index
--= marker 20 End
global gShared
on startMovie
  put [the movieName, the activeWindow, gShared]
  gShared.add(2)
end
on whose
  return #manual
end
on openWindow
  put #opened
end
on closeWindow
  put #closed
end
on stopMovie
  put #stopped
end
