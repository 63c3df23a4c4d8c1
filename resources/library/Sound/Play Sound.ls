-- Plays a sound when something happens to this sprite or frame.
-- Answers: startSound. Sends: isDisabled.

property spriteNum
property pSound, pWhen, pChannel, pTimes, pStopsAtEnd, pCutsOff
property pIsHeld, pWasUnderPointer

on beginSprite me
  me.notice(#start)
end

on endSprite me
  if pStopsAtEnd and ilk(pSound, #member) then sound(pChannel).stop(pSound)
  me.notice(#end)
end

-- A mouseDown handler would make this sprite take clicks from those behind it, whatever event is chosen.
on stageMouseDown me
  isOnThis = (the clickOn = spriteNum) or (the clickOn = 0 and me.isUnderPointer())
  pIsHeld = isOnThis and not sendSprite(spriteNum, #isDisabled)
  if pIsHeld then me.notice(#press)
end

on stageMouseUp me
  if pIsHeld and me.isUnderPointer() then me.notice(#click)
  pIsHeld = FALSE
end

on isUnderPointer me
  return sprite(spriteNum).visible and rollOver(spriteNum)
end

on exitFrame me
  if spriteNum = 0 then exit
  isUnder = me.isUnderPointer()
  if isUnder and not pWasUnderPointer then me.notice(#pointerEnters)
  if pWasUnderPointer and not isUnder then me.notice(#pointerLeaves)
  pWasUnderPointer = isUnder
end

on startSound me
  me.notice(#message)
end

on notice me, event
  if event <> pWhen or not ilk(pSound, #member) then exit
  if pCutsOff then sound(pChannel).stop()
  sound(pChannel).playOver([#member: pSound, #loopCount: pTimes])
end


on getPropertyDescriptionList me
  events = [#click, #press, #pointerEnters, #pointerLeaves, #start, #end, #message]
  if the currentSpriteNum = 0 then events = [#start, #end, #message]  -- a frame has no shape to click

  settings = [:]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "pop"]
  settings[#pWhen] = [#comment: "When:", #format: #symbol, #default: events[1], #range: events, \
    #help: "Start and End are those of the sprite or frame. The message is startSound."]
  settings[#pChannel] = [#comment: "Sound channel:", #format: #integer, #default: 7, #range: [#min: 1, #max: 8], \
    #help: "A channel's sounds share one volume. The Score's are in 1 and 2, and Music is in 2."]
  settings[#pTimes] = [#comment: "Times to play:", #format: #integer, #default: 1, #range: [#min: 0, #max: 20], \
    #help: "0 repeats for ever."]
  settings[#pStopsAtEnd] = [#comment: "Stop when this ends:", #format: #boolean, #default: FALSE, \
    #help: "Stops the sound when the playhead leaves this sprite or frame."]
  settings[#pCutsOff] = [#comment: "Stop the channel first:", #format: #boolean, #default: FALSE, \
    #help: "For speech, where one line must not run into the next."]
  return settings
end

on getBehaviorTooltip me
  return "Plays a sound at a click, a rollover or the start of a scene."
end

on getBehaviorDescription me
  return "Plays a sound once, several times or for ever. It can start when this sprite is clicked, when the " & \
    "pointer comes or goes, when the sprite or frame starts or ends, or at the message startSound. It takes no " & \
    "click away from other sprites."
end

on isOKToAttach me, spriteType, channel
  return TRUE
end
