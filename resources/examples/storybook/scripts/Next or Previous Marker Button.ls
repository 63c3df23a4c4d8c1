-- Steps to the marker after or before this scene's when this sprite is clicked.
-- Sends: setEnabled, isDisabled.

global gJumpTime  -- when any button last jumped
global gVisits    -- the places that were left, for Back Button

property spriteNum
property pDirection, pWraps
property pIsHeld, pWasUsable

on beginSprite me
  pWasUsable = TRUE
  sprite(spriteNum).cursor = 280  -- a pointing hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on prepareFrame me
  isUsable = (me.destination() > 0)
  if isUsable = pWasUsable then exit
  pWasUsable = isUsable
  sprite(spriteNum).cursor = 0
  if isUsable then sprite(spriteNum).cursor = 280
  sendSprite(spriteNum, #setEnabled, isUsable)
end

-- The frame to go to, or 0 when there is no marker that way.
on destination me
  markers = the markerList
  if markers.count = 0 then return 0
  if pDirection = #next then
    if marker(1) > the frame then return marker(1)
    if pWraps then return markers.getPropAt(1)
  else
    if marker(-1) < marker(0) then return marker(-1)
    if pWraps then return markers.getPropAt(markers.count)
  end if
  return 0
end

on mouseDown me
  -- The second half of a double tap would land on the next scene, and skip it.
  isTooSoon = integerP(gJumpTime) and abs(the milliseconds - gJumpTime) < 400
  pIsHeld = not isTooSoon and not sendSprite(spriteNum, #isDisabled)
end

on mouseUpOutside me
  pIsHeld = FALSE
end

on mouseUp me
  if not pIsHeld or me.destination() = 0 then exit
  pIsHeld = FALSE
  me.letOthersFinish()

  if voidP(gVisits) then gVisits = []
  gVisits.append([#frame: the frame, #movie: the movieName])
  gJumpTime = the milliseconds
  go to frame me.destination()
  gJumpTime = the milliseconds  -- again, because a transition takes time
end

-- The jump may end this sprite, so the behaviors after this one get the click now instead of later.
on letOthersFinish me
  behaviors = sprite(spriteNum).scriptInstanceList
  repeat with i = behaviors.getPos(me) + 1 to behaviors.count
    call(#mouseUp, [behaviors[i]])
  end repeat
  stopEvent
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pDirection] = [#comment: "Go to:", #format: #symbol, #default: #next, #range: [#next, #previous]]
  settings[#pWraps] = [#comment: "Wrap around:", #format: #boolean, #default: FALSE, \
    #help: "Goes from the last marker to the first, or from the first to the last."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Next"], #suits: ["Button", "Next", "Previous"]]
end

on getBehaviorTooltip me
  return "Makes a button that turns to the next or previous marker."
end

on getBehaviorDescription me
  return "A click goes one marker forward or back, so one sprite stretched over every scene turns the pages of " & \
    "a slide show. At the first or last marker it does nothing, and a Push Button on the same sprite shows as " & \
    "disabled."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Next or Previous Marker Button waits for a click. Drop it on the sprite that should be clicked."
end
