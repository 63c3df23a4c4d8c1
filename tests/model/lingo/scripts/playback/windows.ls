on startMovie
  set the rect of window "Help" to rect(1, 2, 30, 40)
  help = window("help")
  help.fileName = "manual.dir"
  help.titlebarOptions.visible = FALSE
  put [help.rect, help.fileName, help.title] -- expect: [rect(1, 2, 30, 40), "manual.dir", "Help"]
  put (the stage).titlebarOptions.visible -- expect: 1
  open window "Help" -- expect: warning: not supported: movies in windows. The movie goes on without the window “Help”.
  help.open()
  tell help
    put #unheard
  end tell
  tell the stage to put #heard -- expect: #heard
  map = window().new("Map")
  put the windowList -- expect: [(window "Help"), (window "Map")]
  put [window(2) = map, windowPresent("Help")] -- expect: [1, 0]
  moveToFront help
  close window "Help"
  forget help
  put the windowList -- expect: [(window "Map")]
  the windowList = []
  put the windowList -- expect: []
  tell 3 to beep -- error: a window
end
