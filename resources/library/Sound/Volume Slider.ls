-- Makes this sprite a knob that slides along a track and sets the volume.

property spriteNum
property pTrack, pChannel
property pHome  -- where the knob began
property pGrip  -- from the pointer to the knob's center while it is dragged, or VOID

on beginSprite me
  pHome = me.knobCenter()
  sprite(spriteNum).cursor = 260  -- an open hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  pGrip = me.knobCenter() - the clickLoc
end

-- A press on the track brings the knob there.
on stageMouseDown me
  if pTrack <> 0 and (the clickOn = 0 or the clickOn = pTrack) then
    if inside(the clickLoc, sprite(pTrack).rect) then pGrip = point(0, 0)
  end if
end

on stageMouseUp me
  me.slide()
  pGrip = VOID
end

on prepareFrame me
  me.slide()
end

on slide me
  ends = me.trackEnds()
  along = ends[2] - ends[1]
  if not voidP(pGrip) then
    reach = the mouseLoc + pGrip - ends[1]
    -- The track is level or upright, so one of each pair is 0.
    fraction = float(reach.locH * along.locH + reach.locV * along.locV) / max(1, power(along.locH + along.locV, 2))
    repeat with number = 1 to 8
      if pChannel = 0 or pChannel = number then sound(number).volume = 255 * max(0, min(fraction, 1))
    end repeat
    if pChannel = 0 then the videoVolume = sound(1).volume
  end if

  -- The knob shows the volume, whatever set it.
  place = ends[1] + along * sound(max(pChannel, 1)).volume / 255
  sprite(spriteNum).loc = sprite(spriteNum).loc + place - me.knobCenter()
end

-- Where the knob's center is for silence and for full volume.
on trackEnds me
  if pTrack = 0 or pTrack = spriteNum or sprite(pTrack).memberNum = 0 then
    silentH = max(0, pHome.locH - 150)
    return [point(silentH, pHome.locV), point(silentH + 150, pHome.locV)]
  end if
  box = sprite(pTrack).rect
  middle = point(box.left + box.width / 2, box.top + box.height / 2)
  if box.height > box.width then return [point(middle.locH, box.bottom), point(middle.locH, box.top)]
  return [point(box.left, middle.locV), point(box.right, middle.locV)]
end

on knobCenter me
  box = sprite(spriteNum).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pTrack] = [#comment: "Track:", #format: #sprite, #default: "Track", \
    #help: "A wide or a tall sprite. With none, the knob slides 150 pixels to the left of where it is."]
  settings[#pChannel] = [#comment: "Sound channel:", #format: #integer, #default: 0, #range: [#min: 0, #max: 8], \
    #help: "0 is every channel, and videos too. The Score's sound rows play in the channels of their numbers."]
  return settings
end

on getDropHints me
  return [#others: [[#shows: #box, #name: "Track", #size: point(200, 6), #color: rgb(150, 150, 160)]]]
end

on getBehaviorTooltip me
  return "Makes a knob that is dragged to set the volume."
end

on getBehaviorDescription me
  return "Drop this on a knob, and pick the sprite that is its track. Dragging the knob, or a click on the " & \
    "track, sets the volume of one sound channel or all of them. It is loudest at the right, or at the top of an " & \
    "upright track. The volume carries over from scene to scene."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Volume Slider is dragged. Drop it on the sprite that should be the knob."
end
