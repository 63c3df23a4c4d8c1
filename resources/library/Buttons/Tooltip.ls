-- Writes a hint into a text sprite while the pointer rests on this one.

property spriteNum
property pText, pDisplay, pDelay, pBesidePointer
property pDueTime        -- when the hint should appear, or VOID
property pIsShowing
property pDisplayMember  -- so that a later sprite in the display's channel is left alone
property pKnownDisplay   -- the channel where that was found

on parametersChanged me
  if pDisplay <> pKnownDisplay and not voidP(pDisplayMember) then
    sprite(pKnownDisplay).blend = 100
    pDisplayMember = VOID
  end if
  if pIsShowing then me.showHint()
end

on languageChanged me
  me.parametersChanged()
end

on mouseEnter me
  pDueTime = the milliseconds + pDelay * 1000
end

on mouseLeave me
  me.hideHint()
end

on mouseDown me
  me.hideHint()
end

on endSprite me
  me.hideHint()
end

on prepareFrame me
  if pDisplay = 0 then exit
  if voidP(pDisplayMember) and [#text, #field].getPos(sprite(pDisplay).member.type) > 0 then
    pDisplayMember = sprite(pDisplay).member
    pKnownDisplay = pDisplay
    sprite(pDisplay).blend = 0  -- unlike being hidden, a blend ends with its sprite
  end if
  if not voidP(pDueTime) and the milliseconds >= pDueTime then me.showHint()
end

on hasDisplay me
  return pDisplay <> 0 and not voidP(pDisplayMember) and sprite(pDisplay).member = pDisplayMember
end

on showHint me
  if not me.hasDisplay() then exit
  pDueTime = VOID
  pIsShowing = TRUE
  display = sprite(pDisplay)
  display.member.text = translate(pText)
  display.blend = 100
  if not pBesidePointer then exit

  -- Below the pointer, or above it near the bottom, and always on the Stage.
  corner = the mouseLoc + point(8, 22)
  display.scrollRate = sprite(spriteNum).scrollRate
  seen = the viewRect
  if display.scrollRate = point(0, 0) then seen = rect(0, 0, the stageRight, the stageBottom)
  corner.locH = max(seen.left, min(corner.locH, seen.right - display.width))
  if corner.locV + display.height > seen.bottom then corner.locV = the mouseV - display.height - 6
  display.loc = display.loc + corner - point(display.left, display.top)
  display.locZ = the maxInteger
end

on hideHint me
  if pIsShowing and me.hasDisplay() then sprite(pDisplay).blend = 0
  pDueTime = VOID
  pIsShowing = FALSE
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pText] = [#comment: "Hint:", #format: #string, #default: "Click me"]
  settings[#pDisplay] = [#comment: "Show it in:", #format: #sprite, #default: "Tooltip", \
    #help: "A text sprite. Any number of hints can share it.", #required: TRUE]
  settings[#pDelay] = [#comment: "Seconds before it shows:", #format: #float, #default: 0.5, \
    #range: [#min: 0, #max: 3, #increment: 0.1]]
  settings[#pBesidePointer] = [#comment: "Beside the pointer:", #format: #boolean, #default: TRUE, \
    #help: "When this is off, the text stays where you placed it, as a status line."]
  return settings
end

on getDropHints me
  return [#others: [[#shows: #text, #name: "Tooltip", #text: "The hint shows here"]]]
end

on getBehaviorTooltip me
  return "Shows a hint while the pointer rests on a sprite."
end

on getBehaviorDescription me
  return "Shows a line of help when the pointer has rested on this sprite for a moment. It brings one text sprite, " & \
    "named Tooltip, for all the hints. Style that as you like: it stays out of sight until it is needed."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Tooltip explains a sprite. Drop it on the one that the pointer will rest on."
end
