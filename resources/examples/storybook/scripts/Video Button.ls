-- Plays, pauses or restarts a video when this sprite is clicked.
-- Answers: playVideo, pauseVideo, restartVideo. Sends: isDisabled.

property spriteNum
property pAction, pVideo, pPlayingPicture
property pOwnPicture

on beginSprite me
  pOwnPicture = sprite(spriteNum).member
  sprite(spriteNum).cursor = 280  -- a pointing hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn <> spriteNum or sendSprite(spriteNum, #isDisabled) then exit
  if pAction = #restart then
    me.restartVideo()
  else if pAction = #pause or (pAction = #playOrPause and me.isPlaying()) then
    me.pauseVideo()
  else
    me.playVideo()
  end if
  me.prepareFrame()
end

on playVideo me
  film = me.findVideo()
  if voidP(film) then exit
  if film.movieTime >= film.stopTime then film.currentTime = 0
  film.movieRate = 1
end

on pauseVideo me
  film = me.findVideo()
  if not voidP(film) then film.movieRate = 0
end

on restartVideo me
  film = me.findVideo()
  if not voidP(film) then film.currentTime = 0
  me.playVideo()
end

-- The video may have ended, or another button may have started it.
on prepareFrame me
  if not ilk(pPlayingPicture, #member) or pOwnPicture.type = #digitalVideo then exit
  if me.isPlaying() then
    sprite(spriteNum).member = pPlayingPicture
  else
    sprite(spriteNum).member = pOwnPicture
  end if
end

on isPlaying me
  film = me.findVideo()
  if voidP(film) then return FALSE
  return film.movieRate <> 0
end

on findVideo me
  channel = pVideo
  if channel = 0 then channel = sprite(spriteNum).nearestVideo
  if channel = 0 then return VOID
  if sprite(channel).member.type = #digitalVideo then return sprite(channel)
end


on getPropertyDescriptionList me
  playing = #none
  if sprite(the currentSpriteNum).member.name = "Play Sign" then playing = "Pause Sign"

  settings = [:]
  settings[#pAction] = [#comment: "A click will:", #format: #symbol, #default: #playOrPause, \
    #range: [#playOrPause, #play, #pause, #restart], #help: "A video that has ended plays again from its start."]
  settings[#pVideo] = [#comment: "Video:", #format: #sprite, #default: sprite(the currentSpriteNum).nearestVideo, \
    #help: "With none chosen, it is the nearest video."]
  settings[#pPlayingPicture] = [#comment: "Picture while playing:", #format: #graphic, #default: playing]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: "Play Sign"], #pictures: ["Pause Sign"], #suits: ["Play Sign", #digitalVideo]]
end

on getBehaviorTooltip me
  return "Makes a button that plays, pauses or restarts a video."
end

on getBehaviorDescription me
  return "A click on this sprite plays a video, pauses it, does each in turn, or starts it again. It can show " & \
    "another picture while the video plays. Drop it on the video itself to have a click there pause it."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Video Button waits for a click. Drop it on the sprite that should be clicked."
end
