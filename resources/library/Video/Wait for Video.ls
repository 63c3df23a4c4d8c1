-- Keeps the playhead here until a video ends, or until a cue point of a video or a sound passes.
-- Sends: the message that you choose.

property spriteNum
property pUntil, pVideo, pCuePoint, pMessage, pGoesToMarker, pMarker
property pIsOver  -- what it was waiting for has come
property pHasActed

-- A video that loops is never found at its end, so this is the only sign of it.
on videoEnded me, channel
  if channel = me.videoChannel() then pIsOver = TRUE
end

on cuePassed me, channel, number, name
  if pUntil <> #cuePointPasses or (pCuePoint <> EMPTY and name <> pCuePoint) then exit
  if symbolP(channel) or channel = me.videoChannel() then pIsOver = TRUE
end

on exitFrame me
  if pHasActed then exit
  if not pIsOver and not me.isPast() then
    if the frame = sprite(spriteNum).endFrame then go to the frame
    exit
  end if
  pHasActed = TRUE
  if symbolP(pMessage) then sendAllSprites(pMessage)
  if pGoesToMarker then go to frame pMarker
end

-- It may have happened before this began.
on isPast me
  if pUntil = #cuePointPasses and pCuePoint <> EMPTY then
    repeat with number = 1 to 8
      if sound(number).isPastCuePoint(pCuePoint) then return TRUE
    end repeat
  end if
  if me.videoChannel() = 0 then return pUntil = #videoEnds
  film = sprite(me.videoChannel())
  if film.movieTime >= film.stopTime and film.movieRate = 0 then return TRUE
  return pUntil = #cuePointPasses and film.isPastCuePoint(pCuePoint) > 0
end

on videoChannel me
  if pVideo = 0 then return sprite(spriteNum).nearestVideo
  if sprite(pVideo).member.type = #digitalVideo then return pVideo
  return 0
end

on getProblem me
  if pUntil <> #videoEnds or me.videoChannel() <> 0 then exit
  return [#text: "There is no video here to wait for. Drop one on the Stage, or wait for a sound's cue point."]
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pUntil] = [#comment: "Wait until:", #format: #symbol, #default: #videoEnds, \
    #range: [#videoEnds, #cuePointPasses]]
  settings[#pVideo] = [#comment: "Video:", #format: #sprite, #default: sprite(the currentSpriteNum).nearestVideo, \
    #help: "With none chosen, it is the nearest video."]
  settings[#pCuePoint] = [#comment: "Cue point:", #format: #string, #default: EMPTY, \
    #showWhen: [#pUntil: #cuePointPasses], #help: "Its name, in the video or in any sound. With none, the next one."]
  settings[#pMessage] = [#comment: "Then send:", #format: #message, #default: VOID]
  settings[#pGoesToMarker] = [#comment: "Then go to a marker:", #format: #boolean, #default: FALSE, \
    #help: "When this is off, the movie goes on to the next frame."]
  settings[#pMarker] = [#comment: "Marker:", #format: #marker, #default: #next, #showWhen: [#pGoesToMarker: TRUE]]
  return settings
end

on getDropHints me
  return [#suits: [#digitalVideo]]
end

on getBehaviorTooltip me
  return "Waits until a video ends, or a cue point passes."
end

on getBehaviorDescription me
  return "Holds the playhead until a video has ended, or until a cue point of the video or of a sound has " & \
    "passed. Then it can send a message, and lets the playhead go on or sends it to a marker. Drop it on the " & \
    "video, or on the Score's script channel. It waits at the last frame of either."
end

on isOKToAttach me, spriteType, channel
  return TRUE
end
