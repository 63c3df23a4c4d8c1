-- Settings that only tune the player start as documented, and read back as they were set.
--= frames 2
on startMovie
  put [the cpuHogTicks, the useFastQuads, the netThrottleTicks, _movie.imageCompression] -- expect: [20, 0, 15, #standard]
  the cpuHogTicks = 0
  _movie.aboutInfo = "Ours"
  (the searchPaths).add("art")
  put [_player.cpuHogTicks, the movieAboutInfo, _player.searchPathList] -- expect: [0, "Ours", ["art"]]
  _movie.stage.titlebarOptions.visible = FALSE
  put [(the stage).titlebarOptions.visible, (the stage).titlebarOptions.closeBox] -- expect: [0, 1]

  note = new(#field)
  note.purgePriority = 1
  put [note.purgePriority, member("dot").purgePriority] -- expect: [1, 3]
  put new(#field, note).purgePriority -- expect: 3
  member("dot").purgePriority = 0
  castLib(1).preLoadMode = 2
  put [castLib(1).preLoadMode, castLib(2).preLoadMode] -- expect: [2, 0]

  -- A movie can ask what is there, and be told no.
  put [the netPresent, netPresent(), _player.externalParamCount, externalParamValue("level")] -- expect: [0, 0, 0, <Void>]
  put [the quickTimePresent, windowPresent("map"), the number of menus] -- expect: [0, 0, 0]
  go to movie "Next"
end
--= open Next
on startMovie
  put [the cpuHogTicks, member("dot").purgePriority] -- expect: [0, 3]
end
