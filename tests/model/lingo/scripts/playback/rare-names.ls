--= sprite 1 1 1 dot 100 100
--= sprite 2 1 1 box 0 0 Own
on startMovie
  put urlEncode([#name: "Zoë & co", #n: 2]) -- expect: "name=Zo%C3%AB+%26+co&n=2"
  put [_system.date() = the date, lastClick() = the lastClick] -- expect: [1, 1]
  trace("here") -- expect: "here"
  tally 4 -- expect: n = 4
  -- expect: twice = 8

  sprite(1).blendLevel = 51
  put [sprite(1).blend, sprite(1).blendLevel] -- expect: [20, 51]
  put [sprite(1).scriptNum, member(sprite(2).scriptNum).name] -- expect: [0, "Own"]
  sprite(1).flipH = TRUE
  put [mapMemberToStage(1, point(2, 3)), mapMemberToStage(1, point(20, 0))] -- expect: [point(107, 93), <Void>]
  sprite(1).flipH = FALSE

  put [member("dot").modified, member("dot").size] -- expect: [0, 1600]
  before = member("dot").picture
  member("dot").crop(rect(5, 0, 15, 4))
  put [sprite(1).rect, member("dot").modified] -- expect: [rect(95, 90, 105, 94), 1]
  member("dot").picture = before
  put [member("dot").width, pictureP(before), pictureP(3)] -- expect: [20, 1, 0]

  member("note").setContents("b" & RETURN)
  member("note").setContentsBefore("a")
  member("note").setContentsAfter("c")
  put [member("note").paragraph[1], member("note").line[2].text] -- expect: ["ab", "c"]

  channel(20).makeScriptedSprite(member("box"), point(7, 8))
  put [channel(20).scripted, channel(20).sprite.rect] -- expect: [1, rect(7, 8, 57, 58)]
  channel(20).removeScriptedSprite()
  put [channel(20).scripted, sprite(20).memberNum] -- expect: [0, 0]

  castLib(2).name = "Spare"
  put member("box", "Spare").castLibNum -- expect: 2
  put [_movie.script["Own"] = script("Own"), member("Own").script.name] -- expect: [1, "Own"]
  put [_player.sound[2], _player.sound.count, _sound.channel(2).volume] -- expect: [(sound 2), 8, 255]

  -- A movie's own names come before the rare and the unsupported ones.
  sprite(2).tweened = "mine"
  put [sprite(2).tweened, sendSprite(2, #report), sprite(1).tweened] -- expect: ["mine", "mine", 1]
  put [mapMemberToStage(sprite 2), sprite(2).play(), "text".framesToHMS()] -- expect: ["mapped", "played", "own"]
end

on tally n
  twice = n * 2
  showLocals
end

on framesToHMS
  return "own"
end
--= behavior Own
property tweened
on report me
  return tweened
end
on mapMemberToStage me
  return "mapped"
end
on play me
  return "played"
end
