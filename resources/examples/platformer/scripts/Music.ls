-- Fades to a tune, which goes on from scene to scene.

property pMusic, pVolume, pSeconds

on beginSprite me
  music = VOID
  if ilk(pMusic, #member) then music = pMusic
  sound(2).playMusic(music, pSeconds * 1000, 2.55 * pVolume)
end

on parametersChanged me
  me.beginSprite()
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pMusic] = [#comment: "Music:", #format: #sound, #default: "tune", \
    #help: "With none, the music fades out."]
  settings[#pVolume] = [#comment: "Volume:", #format: #integer, #default: 70, #range: [#min: 0, #max: 100], \
    #help: "In percent."]
  settings[#pSeconds] = [#comment: "Seconds to fade:", #format: #float, #default: 1.0, \
    #range: [#min: 0, #max: 10, #increment: 0.1]]
  return settings
end

on getBehaviorTooltip me
  return "Plays music that carries on across scenes."
end

on getBehaviorDescription me
  return "Starts looping music when this sprite or frame begins. It carries on through later scenes, until another " & \
    "Music fades to a different tune or to none. The same tune is not started again. It plays in sound " & \
    "channel 2, and goes on while the game is paused."
end

on isOKToAttach me, spriteType, channel
  return TRUE
end
