--= frames 70
global gFrames
on startMovie
  puppetSound 2, "tone"
  puppetSound 3, "nosuch"
  put soundBusy(2)
  updateStage
  put soundBusy(2)
  sound(8).queue([#member: member "tone", #endTime: 500])
  sound(8).queue([#member: member "tone", #startTime: 750, #loopCount: 2])
  put [sound(8).status, sound(8).getPlayList().count]
  sound(8).play()
  sound(4).play([#member: member "tone", #loopCount: 0])
  sound(4).fadeTo(55, 2000)
  sound playFile 5, the moviePath & "sounds:tone.aif"
  sound(5).pause()
end
on exitFrame
  gFrames = gFrames + 1
  if gFrames = 27 then put sound(8).status
  if gFrames = 33 then put [sound(8).status, sound(2).status, sound(5).status]
  if gFrames = 66 then
    put [sound(4).volume, sound(4).isBusy]
    sound stop 4
    put sound(4).status
  end if
end
-- expect: warning: There is no sound named “nosuch”.
-- expect: 0
-- expect: 1
-- expect: [2, 2]
-- expect: 3
-- expect: [0, 0, 4]
-- expect: [55, 1]
-- expect: 0
