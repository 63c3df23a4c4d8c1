-- Makes this sprite a knob that shows how far a video has got, and is dragged to move through it.

property spriteNum
property pVideo, pTrack
property pGrip  -- from the pointer to the knob's center while it is dragged, or VOID
property pRate  -- the video's, before the drag

on beginSprite me
  sprite(spriteNum).cursor = 260  -- an open hand
  if pTrack > spriteNum then sprite(spriteNum).locZ = sprite(pTrack).locZ + 1
end

on endSprite me
  sprite(spriteNum).cursor = 0
  me.letGo()
end

on mouseDown me
  me.takeHold(me.centerOf(spriteNum).locH - me.pointerH())
end

-- A press on the track, or as near to it as the knob reaches, brings the knob there.
on stageMouseDown me
  if pTrack = 0 or (the clickOn <> 0 and the clickOn <> pTrack) then exit
  reach = sprite(spriteNum).height / 2
  if inside(the clickLoc, inflate(sprite(pTrack).rect, 0, reach)) then me.takeHold(0)
end

on stageMouseUp me
  me.prepareFrame()
  me.letGo()
end

on takeHold me, grip
  if me.videoChannel() = 0 then exit
  film = sprite(me.videoChannel())
  if voidP(pGrip) then pRate = film.movieRate
  pGrip = grip
  film.movieRate = 0
end

on letGo me
  if not voidP(pGrip) and me.videoChannel() <> 0 then sprite(me.videoChannel()).movieRate = pRate
  pGrip = VOID
end

on prepareFrame me
  if me.videoChannel() = 0 then exit
  film = sprite(me.videoChannel())
  knob = me.centerOf(spriteNum)
  track = film.rect
  if pTrack <> 0 and pTrack <> spriteNum and sprite(pTrack).memberNum <> 0 then
    track = sprite(pTrack).rect
    knob.locV = me.centerOf(pTrack).locV
  end if

  ticks = float(max(film.stopTime - film.startTime, 1))
  if not voidP(pGrip) then
    film.movieTime = film.startTime + ticks * (me.pointerH() + pGrip - track.left) / max(track.width, 1)
  end if
  knob.locH = track.left + integer(track.width * (film.movieTime - film.startTime) / ticks)
  sprite(spriteNum).loc = sprite(spriteNum).loc + knob - me.centerOf(spriteNum)
end

on videoChannel me
  if pVideo = 0 then return sprite(spriteNum).nearestVideo
  if sprite(pVideo).member.type = #digitalVideo then return pVideo
  return 0
end

on pointerH me
  return (the mouseLoc).locH
end

on centerOf me, channel
  box = sprite(channel).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pVideo] = [#comment: "Video:", #format: #sprite, #default: sprite(the currentSpriteNum).nearestVideo, \
    #help: "With none chosen, it is the nearest video."]
  settings[#pTrack] = [#comment: "Track:", #format: #sprite, #default: "Seek Track", \
    #help: "A wide sprite. With none, the knob slides from one side of the video to the other."]
  return settings
end

on getDropHints me
  track = [#shows: #box, #name: "Seek Track", #size: point(320, 6), #color: rgb(150, 150, 160)]
  knob = [#shows: #oval, #name: "Seek Knob", #size: point(22, 22), #color: rgb(74, 144, 240)]
  return [#hold: TRUE, #sprite: knob, #others: [track]]
end

on getBehaviorTooltip me
  return "Makes a bar that shows a video's progress, and is dragged to seek."
end

on getBehaviorDescription me
  return "This sprite becomes a knob that travels along its track as the video plays. Dragging it, or a click on " & \
    "the track, goes to that part of the video, which plays on when the knob is let go."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return sprite(channel).member.type <> #digitalVideo
end

on getRefusalReason me, spriteType, channel
  return "Seek Bar is dragged. Drop it on the sprite that should be the knob, or on the empty Stage."
end
