--= frames 20
on startMovie
  put [sound(1).sampleRate, sound(1).loopsRemaining] -- expect: [0, 0]
  sound(1).play([#member: member "tone", #loopStartTime: 100, #loopEndTime: 500, #loopCount: 3])
  put [sound(1).loopStartTime, sound(1).loopEndTime, sound(1).loopsRemaining] -- expect: [100, 500, 2]
  put [sound(1).channelCount, sound(1).sampleCount / sound(1).sampleRate] -- expect: [1, 1]
  sound(2).play(member "tone")
  sound(2).currentTime = 750
  put sound(2).currentTime / 50 -- expect: 15
  put sound(2).elapsedTime / 50 -- expect: 0
  sound(3).play([#member: member "tone", #endTime: 200, #loopCount: 0])
end
global gFrames
on exitFrame
  gFrames = gFrames + 1
  if gFrames = 16 then put [sound(1).loopsRemaining, sound(2).status] -- expect: [1, 0]
  if gFrames = 16 then put [sound(3).elapsedTime / 100, sound(3).currentTime / 100] -- expect: [5, 1]
end
