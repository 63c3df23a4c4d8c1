-- Makes the sprite a slider's knob.
-- Answers: setSliderValue, resetGame. Sends: the message that you choose, with the value and this sprite's channel.

property spriteNum
property pStart, pEnd, pStartValue, pEndValue, pFirstValue, pDisplay, pMessage
property pGrip       -- from the pointer to the loc while it is held, and otherwise VOID
property pValue
property pLastSent   -- the value that the other sprites last heard
property pLastFirst  -- pFirstValue as it was last used

on beginSprite me
  sprite(spriteNum).cursor = 260  -- an open hand
  me.resetGame()
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on parametersChanged me
  if pFirstValue <> pLastFirst then me.resetGame()
  else me.setSliderValue(pValue)
  pLastSent = VOID
end

on mouseDown me
  pGrip = me.pivot() - the clickLoc
end

-- Unlike mouseUp, stageMouseUp comes wherever the button is released.
on stageMouseUp me
  if not voidP(pGrip) then me.follow()
  pGrip = VOID
end

on exitFrame me
  if not voidP(pGrip) then me.follow()
  if integerP(pLastSent) and pValue = pLastSent then exit
  pLastSent = pValue
  if pDisplay > 0 then
    readout = sprite(pDisplay).member
    if [#text, #field, #button].getPos(readout.type) > 0 then readout.text = string(pValue)
  end if
  if symbolP(pMessage) then sendAllSprites(pMessage, pValue, spriteNum)
end

-- Goes to the place on the line that is nearest to the pointer.
on follow me
  track = (pEnd - pStart) * 1.0
  if track = point(0, 0) then exit
  pull = the mouseLoc + pGrip - pStart
  share = (pull.locH * track.locH + pull.locV * track.locV) / (power(track.locH, 2) + power(track.locV, 2))
  me.setSliderValue(pStartValue + (pEndValue - pStartValue) * share)
end

on setSliderValue me, amount
  pValue = integer(min(max(amount + 0, min(pStartValue, pEndValue)), max(pStartValue, pEndValue)))
  share = 0
  if pEndValue <> pStartValue then share = float(pValue - pStartValue) / (pEndValue - pStartValue)
  spot = pStart + (pEnd - pStart) * share
  sprite(spriteNum).loc = sprite(spriteNum).loc + point(integer(spot.locH), integer(spot.locV)) - me.pivot()
end

on resetGame me
  pGrip = VOID
  pLastFirst = pFirstValue
  me.setSliderValue(pFirstValue)
end

-- A picture's registration point. The loc of a shape or a text is its corner, so there the middle is used.
on pivot me
  if [#bitmap, #filmLoop].getPos(sprite(spriteNum).member.type) > 0 then return sprite(spriteNum).loc
  box = sprite(spriteNum).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
end


on getPropertyDescriptionList me
  here = me.pivot()
  there = here + point(200, 0)
  if there.locH > (the stage).rect.width then there = here - point(200, 0)

  settings = [:]
  settings[#pStart] = [#comment: "Start of the line:", #format: #point, #default: here]
  settings[#pEnd] = [#comment: "End of the line:", #format: #point, #default: there]
  settings[#pStartValue] = [#comment: "Value at the start:", #format: #integer, #default: 0]
  settings[#pEndValue] = [#comment: "Value at the end:", #format: #integer, #default: 100, \
    #help: "Values are whole numbers, so a short range makes a slider with notches."]
  settings[#pFirstValue] = [#comment: "Value at first:", #format: #integer, #default: 0]
  settings[#pDisplay] = [#comment: "Show the value in:", #format: #sprite, #default: 0, #help: "A text sprite."]
  settings[#pMessage] = [#comment: "Send:", #format: #message, #default: #sliderMoved, \
    #help: "Every sprite gets it, with the value, at first and whenever the value changes."]
  return settings
end

on getDropHints me
  return [#hold: TRUE]
end

on getBehaviorTooltip me
  return "Makes a sprite a slider's knob."
end

on getBehaviorDescription me
  return "The sprite can be dragged only between two points, at any angle. Its place on that line is a number, " & \
    "which it can show in a text and sends to every sprite. Draw a line or a bar behind it for the track."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be dragged. Drop Drag Along Line on the sprite that the player should drag."
end
